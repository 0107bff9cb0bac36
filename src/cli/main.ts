import { version } from '../../package.json';
import { causeOf, codeOf } from '../l10n/problem';
import { languageOf, setLanguage, t } from '../l10n/t';
import { loadSetup } from '../session/setup';
import { printable } from '../text/excerpt';
import { UsageError } from './arguments';
import { COMMANDS, helpText } from './commands';

/** Runs one command line, and gives its exit code: 1 for bad input, 2 for bad usage. */
export async function main([name, ...args]: string[]): Promise<number> {
  try {
    const { env } = process;
    const setup = await loadSetup(env);
    setLanguage(setup.preferences.language ?? languageOf([env.LC_ALL, env.LC_MESSAGES, env.LANG].find(Boolean)));

    const command = COMMANDS.find((candidate) => candidate.name === name);
    if (name === '--version' || name === '-v') console.log(version);
    else if (name === '--help' || name === '-h' || name === 'help') console.log(helpText(COMMANDS));
    else if (!command)
      throw new UsageError(name === undefined ? t('A command is needed.') : t('There is no command "{0}".', name));
    else if (asksForHelp(command.name, args)) console.log(helpText([command]));
    else return await command.run(args, setup);
    return 0;
  } catch (error) {
    const isUsage = error instanceof UsageError || codeOf(error)?.startsWith('ERR_PARSE_ARGS') === true;
    const cause = printable(causeOf(error));
    console.error(`context-guard: ${isUsage ? `${cause} ${t('See context-guard --help.')}` : cause}`);
    return isUsage ? 2 : 1;
  }
}

function asksForHelp(name: string, args: string[]): boolean {
  const own = args.includes('--') ? args.slice(0, args.indexOf('--')) : args;
  // `recall df -h` searches for that command.
  return own.includes('--help') || (name === 'recall' ? own[0] === '-h' : own.includes('-h'));
}
