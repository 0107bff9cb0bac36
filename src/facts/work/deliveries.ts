import { codeSpan, quotation } from '../../document/line';
import { t } from '../../l10n/t';
import { detached, oneLine } from '../../text/excerpt';
import type { Moment } from '../moment';
import { printedBy, sharesExit, shownCommands, type Run } from '../commands/run';
import { gitArgs, operandsOf, type Command } from '../commands/shell';

/** Work that was handed in. */
export interface Delivery {
  at: Moment;
  kind: 'commit' | 'push' | 'pullRequest' | 'command';
  /** A commit's hash, a branch, an address or a command. */
  name: string;
  subject?: string;
  /** What a command published: `release v1.2.0`, or `package`. */
  published?: string;
}

const MOST_KEPT = 12;
const SUBJECT_CHARS = 200;
const COMMITTED = /^\[[^\]\n]{1,200} ([\da-f]{7,40})\] (.*)/gm;
const MESSAGE =
  /commit\b[^\n]{0,80}? (?:-\w{0,3}m|--message)[ =]?(?:"\$\(cat <<-?'?\w+'?\n\s{0,20}(.+)|"([^"$\n]+)["\n]|'([^'\n]+)['\n])/;
const PUSHED =
  /^ ?(?:[ +] [\da-f]{7,40}\.{2,3}[\da-f]{7,40}|\* \[new (?:branch|tag)\]) {1,40}\S{1,200} -> (\S{1,200})/gm;
const DELETED = /^ ?- \[deleted\] {1,40}(\S{1,200})$/gm;
const PULL_REQUEST = /^https:\/\/\S{1,200}\/(?:pull|merge_requests)\/\d{1,9}$/m;

/** What a command handed in, as its own output or exit code proves. */
export function deliveredBy(run: Run, command: Command, at: Moment, root: string | undefined): Delivery[] {
  const [subcommand] = gitArgs(command);
  const hasWorked = (): boolean => run.exit === 'ok' && sharesExit(run, command);
  if (command.args.some((arg) => /^(?:--dry-run|--help|--auto)$/.test(arg))) return [];

  if (subcommand === 'commit') {
    const printed = printedBy(run);
    const commits = [...printed.matchAll(COMMITTED)].map(([, name = '', subject]) => commitOf(at, name, subject));
    // A commit of the user's that prints nothing has worked: git explains every failure.
    const isQuiet = commits.length === 0 && (hasWorked() || (run.exit === 'unknown' && printed === ''));
    if (!isQuiet || /nothing (?:added )?to commit/.test(printed)) return commits;
    const message: (string | undefined)[] = MESSAGE.exec(run.typed.slice(0, 8000))?.slice(1) ?? [];
    return [commitOf(at, '', message.find(Boolean))];
  }
  if (subcommand === 'push') {
    // Fetching prints the same lines, under "From".
    const report =
      printedBy(run)
        .split(/^To \S+$/m)[1]
        ?.split(/^From /m)[0] ?? '';
    return [...report.matchAll(PUSHED)]
      .slice(0, 3)
      .map(([, name = '']) => ({ at, kind: 'push', name: detached(name) }));
  }
  if (!/^(?:gh|glab|npm|pnpm|yarn|cargo|firebase|vercel|fly|wrangler|netlify)$/.test(command.program)) return [];
  const action = operandsOf(command).slice(0, 2).join(' ');
  if (/^[pm]r create$/.test(action)) {
    const url = /already exists/.test(run.output) ? undefined : PULL_REQUEST.exec(printedBy(run))?.[0];
    return url ? [{ at, kind: 'pullRequest', name: detached(url) }] : [];
  }
  const isDelivery = /^(?:[pm]r merge|release create|publish|(?:run )?deploy)\b/.test(action) && hasWorked();
  const published = publishedBy(command, 'create', 'publish');
  return isDelivery ? [{ at, kind: 'command', name: shownCommands([command], root), published }] : [];
}

function publishedBy(command: Command, releaseVerb: string, packageVerb: string): string | undefined {
  const [noun, verb, tag = ''] = operandsOf(command);
  if (noun === 'release' && verb === releaseVerb) return detached(`release ${tag.slice(0, 200)}`);
  return noun === packageVerb ? 'package' : undefined;
}

function commitOf(at: Moment, hash: string, subject = ''): Delivery {
  // With no blank line after the subject, git prints the trailers beside it.
  const own = oneLine(subject.slice(0, 2000)).replace(
    / (?:[A-Z][a-z]+(?:-[A-Z][a-z]+)+|Co-authored-by|Signed-off-by): .*/,
    '',
  );
  return { at, kind: 'commit', name: detached(hash), subject: own.length <= SUBJECT_CHARS ? detached(own) : '' };
}

/** The deliveries that a command took back. */
export function undoneBy(run: Run, command: Command, deliveries: Delivery[]): Delivery[] {
  if (/^(?:gh|glab|npm|pnpm)$/.test(command.program)) return withdrawnBy(run, command, deliveries);
  const [subcommand, ...args] = gitArgs(command);
  if (subcommand === 'push') {
    const deleted = [...printedBy(run).matchAll(DELETED)].map(([, name]) => name);
    return deliveries.filter(({ kind, name }) => kind === 'push' && deleted.includes(name));
  }
  const isUndoing =
    subcommand === 'reset' || subcommand === 'revert' || (subcommand === 'commit' && args.includes('--amend'));
  if (!isUndoing || run.exit === 'failed' || /^(?:fatal|error): /m.test(run.output)) return [];
  const commits = deliveries.filter(({ kind }) => kind === 'commit');
  if (subcommand === 'commit') return commits.slice(-1);

  const [target = ''] = operandsOf({ args });
  const [, tilde, count] = /^HEAD(?:([~^])(\d*))?$/.exec(target) ?? [];
  const index = target.startsWith('HEAD')
    ? commits.length - 1 - (tilde ? Number(count || 1) : 0)
    : commits.findIndex(({ name }) => name !== '' && name.slice(0, 7) === target.slice(0, 7));
  if (subcommand === 'revert') return index < 0 ? [] : commits.slice(index, index + 1);
  return (index >= 0 || tilde) && !args.includes('--') ? commits.slice(Math.max(0, index + 1)) : [];
}

/** The release or package that a command deleted, or the pull request that it closed. */
function withdrawnBy(run: Run, command: Command, deliveries: Delivery[]): Delivery[] {
  if (run.exit === 'failed' || command.args.some((arg) => /^--(?:dry-run|help)$/.test(arg))) return [];
  const [noun = '', verb, target = ''] = operandsOf(command);
  if (/^[pm]r$/.test(noun) && verb === 'close')
    return deliveries.filter(({ kind, name }) => kind === 'pullRequest' && `/${name}`.endsWith(`/${target}`));
  const gone = publishedBy(command, 'delete', 'unpublish');
  if (gone === undefined) return [];
  const tag = command.args.includes('--cleanup-tag') ? target : undefined;
  return deliveries.filter(({ kind, name, published }) => published === gone || (kind === 'push' && name === tag));
}

export function withDelivery(deliveries: Delivery[], made: Delivery): Delivery[] {
  const isSame = (old: Delivery): boolean =>
    old.kind === made.kind && old.name === made.name && old.subject === made.subject;
  return [...deliveries.filter((old) => !isSame(old)), made].slice(-MOST_KEPT);
}

export function deliveryText({ kind, name, subject }: Delivery): string {
  if (kind === 'push') return t('Pushed {0}.', codeSpan(name));
  if (kind === 'pullRequest') return t('Opened the pull request {0}.', codeSpan(name));
  if (kind === 'command') return t('{0} succeeded.', name);
  const parts = [name && codeSpan(name), subject && quotation(subject)].filter(Boolean);
  return parts.length > 0 ? t('Committed {0}', parts.join(' ')) : t('Made a commit with {0}.', codeSpan('git commit'));
}
