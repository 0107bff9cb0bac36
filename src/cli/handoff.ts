import { parseArgs } from 'node:util';
import { checkGuard } from '../guard/check';
import { Problem } from '../l10n/problem';
import { t } from '../l10n/t';
import { handoffOf, type Handoff } from '../session/handoff';
import { titledStatusReader } from '../session/name';
import { receiversIn, receiversOf, type Receiver } from '../session/receivers';
import { saveSnapshot } from '../session/save';
import { takeSaveNotices } from '../session/save-notices';
import { Session } from '../session/session';
import type { Setup } from '../session/setup';
import { summarise } from '../session/summarise';
import { leaveHandoff } from '../session/waiting-restore';
import { projectOfSnapshot } from '../snapshots/names';
import { printable } from '../text/excerpt';
import { deliveryAdvice, receiverName } from '../views/handoff';
import { overBudgetNote } from '../views/snapshots';
import { atMostOne } from './arguments';
import { refine } from './summary';
import { targetSession } from './target';

const OPTIONS = { refine: { type: 'boolean' }, to: { type: 'string' } } as const;

export async function handoff(args: string[], setup: Setup): Promise<number> {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  const { id, path } = await targetSession(atMostOne(positionals), setup);
  // The current folder serves a transcript that has no project on this machine.
  const session = new Session(id, path, process.cwd());
  const status = await titledStatusReader(session)(setup);
  const refined = values.refine ? await refine(session, setup) : undefined;
  const { markdown, isOverBudget, problems } = refined ?? (await summarise(session, setup));
  const made = await handoffOf(status, markdown);
  const chosen = await receiverNamed(values.to, made.project ?? process.cwd(), setup);

  const saved = await saveSnapshot(status, setup, markdown, 'handoff');
  const notices = await takeSaveNotices(setup.state, session);
  for (const note of [...problems, ...(isOverBudget ? [overBudgetNote()] : []), ...notices]) tell(note);
  tell(await prepareDelivery(setup, made, saved.path, chosen));
  console.log(made.text);
  return 0;
}

/** The running session that `--to` names by the start of its id. */
export async function receiverNamed(
  start: string | undefined,
  project: string,
  setup: Setup,
): Promise<Receiver[] | undefined> {
  if (start === undefined) return undefined;
  const running = await receiversIn(setup, project);
  const matches = running.filter(({ sessionId }) => sessionId.startsWith(start.toLowerCase()));
  if (new Set(matches.map(({ sessionId }) => sessionId)).size === 1) return matches.slice(0, 1);
  throw new Problem(
    running.length === 0
      ? t('No session is running in {0}. Leave out --to, and the next one gets the hand-off.', project)
      : t('--to needs the start of the id of one of these running sessions: {0}', listOf(running)),
  );
}

/** With a guard that works, leaves a hand-off for it to deliver. Returns what the user should do next. */
export async function prepareDelivery(
  setup: Setup,
  made: Handoff,
  snapshotPath: string,
  chosen: Receiver[] | undefined,
): Promise<string> {
  const project = made.project ?? projectOfSnapshot(snapshotPath);
  const receivers = chosen ?? (await receiversOf(setup, made));
  const [receiver] = receivers;
  if (!(await checkGuard(setup, receiver?.cwd ?? project)).works)
    return t('Run /clear in Claude Code and paste the hand-off.');
  if (receivers.length > 1)
    return t(
      'Several sessions are running, so the guard cannot tell which should get the hand-off. Paste it, or run this again with --to and one of these: {0}',
      listOf(receivers),
    );
  return deliveryAdvice(await leaveHandoff(setup, { handoff: made, project, snapshotPath, receiver }));
}

function listOf(receivers: Receiver[]): string {
  return receivers.map((one) => `${one.sessionId} “${receiverName(one)}”`).join(', ');
}

function tell(note: string): void {
  console.error(printable(note));
}
