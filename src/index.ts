export { writeArtifact } from './files/write-artifact';
export { compact } from './text/compact';
export { fence } from './text/fence';
