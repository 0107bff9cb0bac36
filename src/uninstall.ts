import { join } from 'node:path';
import { uninstall } from './guard/uninstall';

void uninstall(join(__dirname, 'cli.js'), process.env);
