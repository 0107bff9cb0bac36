import { findProgram, run } from './programs.mjs';

/** Installs one package from conda-forge into a folder of its own. `system` is such as `win-64`. */
export function installWithConda(name, version, folder, system) {
  const installer = findProgram('micromamba', 'mamba', 'conda');
  if (!installer) throw new Error(`${name} is missing. Put micromamba, mamba or conda on PATH to have it installed.`);
  console.log(`Installing ${name} ${version} from conda-forge into .cache`);
  run(installer, ['create', '-qy', '-p', folder, '--override-channels', '-c', 'conda-forge', `${name}=${version}`], {
    env: { ...process.env, ...(system && { CONDA_SUBDIR: system }) },
  });
}
