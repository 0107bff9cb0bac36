import { join } from 'node:path';
import { main, run } from './setup/programs.mjs';
import { ensureDependencies } from './setup/project.mjs';

const CHECKS = [['tsc'], ['eslint', '.'], ['prettier', '--check', '.'], ['depcruise', 'src'], ['knip']];

await main(() => {
  ensureDependencies();
  for (const [program, ...args] of CHECKS)
    run(join('node_modules', '.bin', program), args, { shell: process.platform === 'win32' });
});
