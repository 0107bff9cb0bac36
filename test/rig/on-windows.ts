// Loaded before the tests of `npm run test:windows`.
import childProcess from 'node:child_process';
import fs from 'node:fs';
import { join } from 'node:path';
import { Runnable } from 'mocha';

// Wine would overwrite these if they were set from outside.
const home = process.env.TEST_HOME;
const temp = join(home, 'AppData', 'Local', 'Temp');
fs.mkdirSync(temp, { recursive: true });
Object.assign(process.env, { USERPROFILE: home, HOME: home, TEMP: temp, TMP: temp });

/** Wine has no git, and only pretends to make a symbolic link. A test is skipped as soon as it asks for either. */
function skipWhatWineLacks() {
  const running: Runnable[] = [];
  const { run } = Runnable.prototype;
  Runnable.prototype.run = function (done) {
    running[0] = this;
    return run.call(this, done);
  };
  const skip = () => running[0].skip();
  const { execFileSync } = childProcess;
  Object.assign(fs, { symlinkSync: skip });
  Object.assign(childProcess, {
    execFileSync: (program: string, ...rest) => (program === 'git' ? skip() : execFileSync(program, ...rest)),
  });
}

if (process.env.WINEPREFIX) skipWhatWineLacks();
