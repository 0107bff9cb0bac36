import { t } from '../l10n/t';
import type { Restore } from '../state/restores';
import { excerpt } from '../text/excerpt';
import { baseName } from '../text/paths';
import { sessionName } from './sessions';

const NAME_CHARS = 50;

/** Where a waiting hand-off comes from: its session, else its file. */
export function sourceName({ source, snapshotPath }: Restore): string {
  return source?.title === undefined ? baseName(snapshotPath) : excerpt(source.title, NAME_CHARS);
}

export function receiverName({ title, sessionId = '' }: { title?: string; sessionId?: string }): string {
  return sessionName(title, sessionId, NAME_CHARS);
}

/** What the user has to do for a waiting hand-off to arrive. */
export function deliveryAdvice({ waiting, replaced }: { waiting: Restore; replaced: Restore | undefined }): string {
  const advice = nextStep(waiting);
  const isOthers = replaced !== undefined && replaced.source?.session !== waiting.source?.session;
  return isOthers ? `${advice} ${t('It takes the place of the one from “{0}”.', sourceName(replaced))}` : advice;
}

function nextStep(waiting: Restore): string {
  const { receiver, project, branch } = waiting;
  const source = sourceName(waiting);
  if (receiver) {
    const name = receiverName(receiver);
    return receiver.sessionId === waiting.source?.session
      ? t('Run /clear in “{0}” within an hour, and the guard delivers its hand-off.', name)
      : t('Run /clear in “{0}” within an hour, and the guard delivers the hand-off from “{1}”.', name, source);
  }
  const folder = baseName(project);
  return branch === undefined
    ? t('Start Claude Code in {0} within an hour, and the guard delivers the hand-off from “{1}”.', folder, source)
    : t(
        'Start Claude Code in {0} on the branch {2} within an hour, and the guard delivers the hand-off from “{1}”.',
        folder,
        source,
        branch,
      );
}
