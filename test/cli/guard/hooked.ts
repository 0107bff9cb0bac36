import assert from 'node:assert/strict';
import { Session } from '../../../src/session/session';
import { installProduct } from '../../support/product';
import { SESSION_ID, transcript } from '../../support/transcript';

export const RULE = 'Never touch the vendor folder';
const EVENTS = {
  PreCompact: { trigger: 'manual' },
  SessionStart: { source: 'compact' },
  PostCompact: {
    compact_summary: '<analysis>Hm.</analysis>\n<summary>Use DB_PASSWORD=hunter2hunter2 there.</summary>',
  },
  Stop: { model: 'claude-opus-5-6', context_window: { context_window_size: 1_000_000 } },
};

export function hooked() {
  const product = installProduct();
  const path = product.transcriptPath(SESSION_ID);
  const built = transcript({ cwd: product.project }).prompt(`Build the invoice export. ${RULE}.`).reply();
  const inputOf = (event: string, fields = {}) => {
    built.appendTo(path);
    const common = { session_id: SESSION_ID, transcript_path: path, cwd: product.project, hook_event_name: event };
    return JSON.stringify({ ...common, ...EVENTS[event], ...fields });
  };
  const fire = async (event: string, fields = {}, env = {}) => {
    const { code, stdout, stderr } = await product.call(['hook'], { input: inputOf(event, fields), env });
    assert.deepEqual([code, stderr], [0, '']);
    return stdout;
  };
  return { ...product, built, inputOf, fire, session: new Session(SESSION_ID, path, product.project) };
}
