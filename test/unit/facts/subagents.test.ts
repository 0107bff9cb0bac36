import assert from 'node:assert/strict';
import { join } from 'node:path';
import { NO_FACTS, withTurns } from '../../../src/facts/facts';
import { withSubagentWork } from '../../../src/session/subagents';
import { temporaryFolder } from '../../support/folder';
import { asked, textsOf, turnsOf } from './sections';

async function sectionsWith(log, agent) {
  const session = join(temporaryFolder(), 'session');
  for (const record of agent.records) Object.assign(record, { isSidechain: true, timestamp: log.records[0].timestamp });
  agent.appendTo(join(session, 'subagents', 'agent-a1.jsonl'));
  return textsOf(withTurns(NO_FACTS, await withSubagentWork(turnsOf(log), `${session}.jsonl`), undefined));
}

describe("a subagent's work", () => {
  const agent = () => asked('Always use tabs').edit('a.ts').bash('npm test').reply('Next steps:\n- Deploy');
  const EXPECTED = { done: ['Edited `a.ts`.', '`npm test` passed.'], pending: [], keyFiles: ['`a.ts`'], openWork: [] };

  it('counts and settles a failure, and its words do not', async () => {
    const structured = { status: 'completed', agentId: 'a1' };
    const log = asked().failedBash('npm test', '1 failed').tool('Agent', {}, 'Fixed.', { structured }).reply();
    assert.deepEqual(await sectionsWith(log, agent()), EXPECTED);
  });

  it('counts once it has ended in the background', async () => {
    const log = asked().backgroundAgent('Fix it', 'a1').reply();
    assert.deepEqual((await sectionsWith(log, agent())).done, []);
    assert.deepEqual(await sectionsWith(log.backgroundEnd('a1').backgroundEnd('a1'), agent()), EXPECTED);
  });

  it('is left out if its file is gone', async () => {
    const turns = turnsOf(asked().backgroundEnd('a1'));
    assert.deepEqual(await withSubagentWork(turns, join(temporaryFolder(), 'session.jsonl')), turns);
  });
});
