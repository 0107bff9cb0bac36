// Runs before F5: builds, and plays the sample session anew into the folder that launch.json names.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { main, repository } from './setup/programs.mjs';
import { build, ensureDependencies } from './setup/project.mjs';

await main(async () => {
  ensureDependencies();
  build();
  const { require } = await import('tsx/cjs/api');
  const { createSandbox } = require('../test/rig/sandbox.ts', import.meta.url);
  const { createSample, SAMPLE_PROJECT } = require('../sample/session.ts', import.meta.url);

  const keepIn = join(repository, '.cache/debug');
  rmSync(keepIn, { recursive: true, force: true });
  const sample = createSample(createSandbox({ projectName: SAMPLE_PROJECT, keepIn }));
  sample.playThrough('yellow');
  sample.saveSnapshot();
  sample.playThrough('red');
});
