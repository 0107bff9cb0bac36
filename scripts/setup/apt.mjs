import { findProgram, run } from './programs.mjs';

export const canUseApt = () => process.getuid?.() === 0 && findProgram('apt-get') !== undefined;

export function installWithApt(packages) {
  console.log(`Installing ${packages.join(', ')} with apt`);
  const quiet = { env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' }, stdio: ['ignore', 'ignore', 'inherit'] };
  const patient = ['-o', 'Acquire::Retries=3', '-o', 'DPkg::Lock::Timeout=300'];
  run('apt-get', [...patient, 'update'], quiet);
  run('apt-get', [...patient, 'install', '-y', '--no-install-recommends', ...packages], quiet);
}
