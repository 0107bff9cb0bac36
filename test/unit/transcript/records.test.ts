import assert from 'node:assert/strict';
import { transcript } from '../../support/transcript';

const only = (kind, log) => log.events().filter((event) => event.kind === kind);
const kinds = (log) => log.events().flatMap(({ kind }) => (kind === 'place' || kind === 'author' ? [] : kind));
const call = (id, name = 'Bash', input: object = { command: 'ls' }) => ({ type: 'tool_use', id, name, input });
const result = (id, content: unknown = 'ok') => [{ type: 'tool_result', tool_use_id: id, content }];

describe('assistant records', () => {
  it('join results to their calls when a message is split around them', () => {
    const log = transcript().assistant(call('a', 'Bash', { command: 'one' }), null, { id: 'm' });
    log
      .assistant(call('b', 'Bash', { command: 'two' }), null, { id: 'm' })
      .prompt(result('b', [{ type: 'text', text: '2' }]));
    log.assistant(call('c'), null, { id: 'm' }).prompt(result('a', '1')).prompt(result('no such call'));
    assert.deepEqual(
      only('toolResult', log).map(({ call, output }) => [call.action.command, output]),
      [
        ['two', '2'],
        ['one', '1'],
      ],
    );
  });

  it('count each call id once, also with several blocks on a line', () => {
    const log = transcript()
      .assistant(call('a'), null)
      .assistant({}, null, { content: [call('a'), call('b')] });
    assert.deepEqual(
      only('toolCall', log).map(({ call }) => call.id),
      ['a', 'b'],
    );
  });

  it('report the three input figures as the context, without their repetitions', () => {
    const figures = {
      input_tokens: 1,
      cache_creation_input_tokens: 20,
      cache_read_input_tokens: 300,
      output_tokens: 9,
    };
    const usage = { ...figures, iterations: [figures], cache_creation: { ephemeral_5m_input_tokens: 20 } };
    assert.equal(only('usage', transcript().assistant({}, null, { usage }))[0].contextTokens, 321);
  });

  it('give no words and no usage for a synthetic reply', () => {
    const log = transcript().assistant({ type: 'text', text: 'API Error' }, 'stop_sequence', { model: '<synthetic>' });
    assert.deepEqual(kinds(log), ['turnEnd']);
  });

  it('end a turn at the text, not at the thinking before it', () => {
    const log = transcript().assistant({ type: 'thinking', thinking: 'Hm' }, 'end_turn').reply();
    assert.deepEqual(kinds(log), ['usage', 'usage', 'reply', 'turnEnd']);
  });

  it('keep a call whose tool or input is garbled', () => {
    const log = transcript()
      .assistant(call('a', 'Read</name>'), null)
      .assistant(call('b', 'Read', null), null);
    assert.deepEqual(
      only('toolCall', log).map(({ call }) => call.action.kind),
      ['other', 'other'],
    );
  });
});

describe('tool results', () => {
  const first = (log) => only('toolResult', log)[0];

  it('fail with a string in place of the structured result', () => {
    assert.equal(first(transcript().failedBash('make', 'no rule')).outcome, 'failed');
    const old = transcript().tool('Bash', { command: 'make' }, 'make: *** No rule to make target', { isError: true });
    assert.equal(first(old).outcome, 'failed');
  });

  it('give the lines of a read from what the model saw, in either numbering', () => {
    for (const seen of ['    7→one\n    8→two\n<system-reminder>Careful</system-reminder>', '7\tone\n8\ttwo']) {
      const lines = first(transcript().tool('Read', { file_path: '/a', offset: 7 }, seen)).detail.lines;
      assert.deepEqual([lines.content, lines.firstLine], ['one\ntwo', 7]);
    }
  });

  it("take a task's id from its result, and a failed update for a failure", () => {
    const created = transcript().tool('TaskCreate', { subject: 'Ship' }, 'ok', { structured: { task: { id: 3 } } });
    assert.deepEqual(first(created).detail, { kind: 'task', taskId: '3' });
    const update = transcript().tool('TaskUpdate', { taskId: '3' }, 'ok', { structured: { success: false } });
    assert.equal(first(update).outcome, 'failed');
  });

  it('read MultiEdit as an edit and PowerShell as a shell, with one spelling of Windows paths', () => {
    const edits = [{ old_string: 'a', new_string: 'b' }];
    assert.deepEqual(first(transcript().tool('MultiEdit', { file_path: 'c:\\shop\\a.ts', edits })).call.action, {
      kind: 'edit',
      path: 'C:/shop/a.ts',
      changes: [{ before: 'a', after: 'b' }],
    });
    assert.equal(first(transcript().tool('PowerShell', { command: 'dir' })).call.action.kind, 'shell');
  });

  it("do not report a subagent's usage as the session's", () => {
    const log = transcript().tool('Agent', {}, 'ok', { structured: { usage: { input_tokens: 99 }, totalTokens: 99 } });
    assert.deepEqual(
      only('usage', log).map((usage) => usage.contextTokens),
      [20_000],
    );
  });
});

describe('the other records', () => {
  it('say nothing: subagents, progress, titles of old, recaps, microcompactions and unknown types', () => {
    const [nested] = transcript().bash('ls').records;
    const log = transcript().raw({ ...nested, isSidechain: true });
    log.record({ type: 'progress', data: { type: 'agent_progress', message: nested } });
    log
      .raw({ type: 'summary', summary: 'A title', leafUuid: 'x' })
      .raw({ type: 'invented-later', message: nested.message });
    log.record({ type: 'attachment', attachment: { type: 'total_tokens_reminder', tokens: 15_000_000 } });
    for (const subtype of ['microcompact_boundary', 'away_summary', undefined]) log.record({ type: 'system', subtype });
    log.record({ type: 'system', subtype: 'compact_boundary', isSidechain: true });
    assert.deepEqual(kinds(log), []);
  });

  it('end a turn', () => {
    for (const subtype of ['turn_duration', 'stop_hook_summary'])
      assert.deepEqual(kinds(transcript().record({ type: 'system', subtype })), ['turnEnd']);
  });

  it('count once when they are written again', () => {
    const log = transcript().prompt('Fix it').bash('ls').reply();
    const once = kinds(log);
    log.records.push(...log.records);
    assert.deepEqual(kinds(log), once);
  });

  it('follow file order, whatever their times and parents say', () => {
    const log = transcript()
      .prompt('First')
      .prompt('Second', { timestamp: '2020-01-01T00:00:00Z', parentUuid: 'gone' });
    assert.deepEqual(
      only('prompt', log).map(({ text }) => text),
      ['First', 'Second'],
    );
  });

  it('show a rewind only where two prompts share a parent', () => {
    const log = transcript().prompt('Start').reply();
    log.record({ type: 'progress' }).record({ type: 'progress', parentUuid: log.records[1].uuid });
    assert.deepEqual(only('branch', log.prompt('Try a queue').reply()), []);
    assert.deepEqual(
      only('branch', log.rewind().prompt('Try a stream')).map(({ from }) => from),
      [1],
    );
  });
});
