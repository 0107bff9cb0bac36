import { main } from './setup/programs.mjs';
import { build, ensureDependencies } from './setup/project.mjs';

await main(async () => {
  ensureDependencies();
  build();
  const { require } = await import('tsx/cjs/api');
  await require('./demo.ts', import.meta.url).runDemo();
});
