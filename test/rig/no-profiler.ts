// secretlint's profiler keeps every performance mark, which makes each check slower than the last. The bundles leave
// it out, and the tests give it no marks.
performance.mark = () => undefined;
