import { recallOutput } from '../../../src/cli/recall';
import { workplace } from '../../support/session';
import { transcript } from '../../support/transcript';

/** A session to fill, and the command line's `recall` as Claude would run it there. */
export function recalling(options = {}) {
  const place = workplace();
  const opened = place.open(transcript({ cwd: place.project, ...options }));
  const setup = { ...place.setup, env: { CLAUDE_CODE_SESSION_ID: opened.session.id } };
  const recall = (...args: string[]) => (opened.written(), recallOutput(args, setup));
  const hits = async (...args: string[]) => JSON.parse(await recall(...args, '--json')).hits;
  const texts = async (...args: string[]) => (await hits(...args)).map(({ text }) => text);
  return { ...place, ...opened, recall, hits, texts };
}
