import { relative } from 'node:path';
import { parseArgs } from 'node:util';
import { readText } from '../files/if-present';
import { checkGuard } from '../guard/check';
import { causeOf } from '../l10n/problem';
import { t } from '../l10n/t';
import { restoreSnapshot } from '../session/handoff';
import { saveSnapshot, type Saved } from '../session/save';
import { Session } from '../session/session';
import type { Setup } from '../session/setup';
import { readStatus } from '../session/status';
import { summarise } from '../session/summarise';
import { awaitRestore } from '../session/waiting-restore';
import { findSnapshot, isCurrent, listSnapshots, markdownOf, summaryOf, type Snapshot } from '../snapshots/catalog';
import { printable } from '../text/excerpt';
import { localTime } from '../text/local-time';
import { columns } from '../views/columns';
import { overBudgetNote, snapshotGoal, snapshotLight, trackedNote, triggerName } from '../views/snapshots';
import { atMostOne, choiceOf, UsageError } from './arguments';
import { targetSession } from './target';

type Action = (argument: string | undefined, setup: Setup, asJson: boolean) => Promise<void>;
const ACTIONS = { list, save, show, restore } satisfies Record<string, Action>;

export async function snapshots(args: string[], setup: Setup): Promise<number> {
  const { values, positionals } = parseArgs({ args, options: { json: { type: 'boolean' } }, allowPositionals: true });
  const [name, ...rest] = positionals;
  const action: Action =
    ACTIONS[choiceOf('snapshots', name, Object.keys(ACTIONS) as (keyof typeof ACTIONS)[]) ?? 'list'];
  await action(atMostOne(rest), setup, values.json === true);
  return 0;
}

async function list(extra: string | undefined, _setup: Setup, asJson: boolean): Promise<void> {
  if (extra !== undefined) throw new UsageError(t('"{0}" is one argument too many.', extra));
  const found = await listSnapshots(process.cwd());
  if (asJson) {
    console.log(JSON.stringify(found.map(toJson), null, 2));
    return;
  }
  const rows = found.map((snapshot) => {
    const { day, clock } = localTime(snapshot.time);
    return [
      snapshot.name,
      `${day} ${clock}`,
      snapshotLight(snapshot),
      triggerName(snapshot) ?? '',
      snapshotGoal(snapshot),
    ];
  });
  console.log(
    rows.length > 0
      ? printable(columns(rows).join('\n'))
      : t('No snapshots yet. Save one with: context-guard snapshots save'),
  );
}

function toJson(snapshot: Snapshot): object {
  const { name, path, time, facts, content } = snapshot;
  return {
    name,
    path,
    isCurrent: isCurrent(snapshot),
    time: time.toISOString(),
    sessionId: facts.session ?? null,
    trigger: facts.trigger ?? null,
    level: facts.level ?? null,
    goal: summaryOf(snapshot)?.goal ?? null,
    problem: 'problem' in content ? content.problem : null,
  };
}

async function save(file: string | undefined, setup: Setup): Promise<void> {
  const { id, path } = await targetSession(file, setup);
  const session = new Session(id, path, process.cwd());
  const status = await readStatus(session, setup);
  const { markdown, isOverBudget } = await summarise(session, setup);
  const saved = await saveSnapshot(status, setup, markdown, 'save');
  if (isOverBudget) console.error(overBudgetNote());
  report(saved);
  console.log(relative(process.cwd(), saved.path));
}

async function show(name: string | undefined): Promise<void> {
  const snapshot = await named(name);
  // This refuses, with the cause, a file that is too large or is not text.
  markdownOf(snapshot);
  console.log(printable((await readText(snapshot.path)) ?? '').trimEnd());
}

async function restore(name: string | undefined, setup: Setup): Promise<void> {
  const snapshot = await named(name);
  const restored = await restoreSnapshot(snapshot, setup);
  report(restored);
  const { project, path: snapshotPath } = snapshot;
  if ((await checkGuard(setup, project)).works) {
    await awaitRestore(setup, { project, sessionId: undefined, snapshotPath, handoff: restored.handoff });
    console.error(t('Restored {0}. Run /clear in Claude Code, or start it here, within the hour.', snapshot.name));
  } else console.error(t('Restored {0}. Run /clear in Claude Code and paste the hand-off.', snapshot.name));
  console.log(restored.handoff);
}

function named(name: string | undefined): Promise<Snapshot> {
  if (name === undefined) throw new UsageError(t('The name of a snapshot is needed.'));
  return findSnapshot(process.cwd(), name);
}

function report(saved: Saved): void {
  const notes = [
    trackedNote(saved),
    saved.backup && t('The old current.md is kept as {0}.', relative(process.cwd(), saved.backup)),
    saved.stateError !== undefined && causeOf(saved.stateError),
  ];
  for (const note of notes) if (note) console.error(note);
}
