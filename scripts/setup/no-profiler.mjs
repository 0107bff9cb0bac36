// Stands in for secretlint's profiler, which watches and keeps every performance mark in the process, for ever.
export const secretLintProfiler = { mark() {} };
