import { t } from '../../l10n/t';
import type { SessionStatus } from '../../session/status';
import { readLastSnapshot } from '../../state/last-snapshot';
import { relativePath } from '../../text/paths';
import { runCommand } from '../commands';
import type { Parts } from '../parts';
import { shortFormButton } from '../summary/compact';
import { summaryNow } from '../summary/saving';
import { isFirstTime } from './once';

/** A long paste, or one after a draft, reaches the model as a prompt, and Claude Code gives no warning. */
export async function tellMissent(parts: Parts, status: SessionStatus, named: (text: string) => string): Promise<void> {
  const { session, segment } = status;
  if (!(await isFirstTime(parts, session.id, `missent-${segment.missentCompact?.offset ?? 0}`))) return;
  const last = await readLastSnapshot(parts.configuration.setup().state, session.id);
  const { summary } = await summaryNow(parts, status);
  parts.messages
    .untilWithdrawn(session.id)
    .warn(
      named(
        t(
          'Nothing was compacted: Claude Code took /compact for an ordinary prompt. Paste it twice into the empty input box, or paste the short form once.',
        ),
      ),
      shortFormButton(parts, summary, last && relativePath(session.project, last.path)),
      [t('Compact session'), () => runCommand('compactSession', session)],
    );
}
