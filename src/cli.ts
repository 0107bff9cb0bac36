import { main } from './cli/main';
import { reportLostOutput } from './cli/standard-output';

const args = process.argv.slice(2);
// A hook exits 0 whatever happens.
if (args[0] !== 'hook') reportLostOutput();
void main(args).then((code) => (process.exitCode = code || process.exitCode));
