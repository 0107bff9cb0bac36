import { mkdirSync } from 'node:fs';
import { join } from 'node:path';

// Loaded before the tests of `npm run test:windows`. Wine would overwrite these if they were set from outside.
const home = process.env.TEST_HOME;
const temp = join(home, 'AppData', 'Local', 'Temp');
mkdirSync(temp, { recursive: true });
Object.assign(process.env, { USERPROFILE: home, HOME: home, TEMP: temp, TMP: temp });
