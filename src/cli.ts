#!/usr/bin/env node
import { main } from './cli/main';

// A reader such as `head` may close the pipe early.
process.stdout.on('error', () => undefined);
void main(process.argv.slice(2)).then((code) => (process.exitCode = code));
