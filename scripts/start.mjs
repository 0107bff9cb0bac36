import { main } from './setup/programs.mjs';
import { build, ensureDependencies } from './setup/project.mjs';

await main(async () => {
  if (process.platform === 'win32') throw new Error('The demo needs Linux or macOS. On Windows, run it in WSL.');
  ensureDependencies();
  build();
  const { require } = await import('tsx/cjs/api');
  await require('./demo.ts', import.meta.url).runDemo();
});
