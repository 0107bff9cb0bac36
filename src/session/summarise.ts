import { renderSummary, type RenderedSummary } from '../document/render';
import { mapTexts, withoutTimes, type Summary } from '../document/summary';
import { Pace } from '../files/pace';
import { redactorFor } from '../secrets/redact';
import { applyEdits, type Edits } from '../summary/edits';
import { Ledger } from '../summary/ledger';
import { oneLine } from '../text/excerpt';
import type { OnProgress } from '../transcript/pass';
import type { Session } from './session';
import type { Setup } from './setup';
import { editsOf } from './user-edits';

const TEXTS_AT_ONCE = 150;

/** The session's state now: what the transcript shows, redacted, with the user's pins and edits. Saves nothing. */
export async function summarise(session: Session, setup: Setup, onProgress?: OnProgress): Promise<RenderedSummary> {
  return summaryFrom(await session.read(Ledger, onProgress), session, setup);
}

export async function summaryFrom(ledger: Ledger, session: Session, setup: Setup): Promise<RenderedSummary> {
  const found = ledger.summary();
  // State that cannot be read must not cost the user the summary.
  const edits = await editsOf(setup.state, session).catch(() => []);
  return renderSummary(await finish(found, edits), setup.preferences.summaryBudget);
}

/** Edits come after redaction, because the user made them on redacted text. */
export async function finish(found: Summary, edits: Edits[]): Promise<Summary> {
  return withoutTimes(edits.reduce(applyEdits, await redactSummary(found)));
}

async function redactSummary(summary: Summary): Promise<Summary> {
  const texts: string[] = [];
  const plain = mapTexts(summary, (text) => {
    texts.push(oneLine(text).normalize());
    return texts.at(-1) ?? '';
  });
  const redacted = new Map<string, string>();
  const pace = new Pace();
  for (let at = 0; at < texts.length; at += TEXTS_AT_ONCE) {
    await pace.rest();
    const batch = texts.slice(at, at + TEXTS_AT_ONCE);
    const redact = await redactorFor(batch);
    for (const text of batch) redacted.set(text, redact(text));
  }
  return mapTexts(plain, (text) => redacted.get(text) ?? '');
}
