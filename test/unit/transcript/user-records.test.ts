import assert from 'node:assert/strict';
import { transcript } from '../../support/transcript';

const only = (kind, log) => log.events().filter((event) => event.kind === kind);
const prompts = (log) => only('prompt', log).map(({ source, text }) => [source, text]);
const text = (value) => ({ type: 'text', text: value });
const queue = (operation, content = undefined) => ({ type: 'queue-operation', operation, content });

describe('a user record', () => {
  const notTyped = [
    ['Base directory for this skill: /skills/a', { isMeta: true }],
    ['This session is being continued', { isCompactSummary: true }],
    ['The build finished', { origin: { kind: 'task-notification' } }],
    ['Search the repository', { isSidechain: true }],
    ['<command-name>/clear</command-name>\n<command-message>clear</command-message>'],
    ['<local-command-stdout>\x1b[2mCompacted\x1b[22m</local-command-stdout>'],
    [[text('[Request interrupted by user for tool use]')]],
    ['<task-notification><status>completed</status></task-notification>'],
    ['Operation stopped by hook: not now'],
    ['<bash-input>ls</bash-input>'],
    ['<bash-stdout>a.txt</bash-stdout><bash-stderr></bash-stderr>'],
    ['<teammate-message from="lead">Done</teammate-message>'],
    ['Unknown skill: deploy'],
    ['Unknown slash command: deploy'],
    ['/compact'],
    [[text('<ide_opened_file>The user opened a.ts</ide_opened_file>')]],
  ];
  for (const [content, fields] of notTyped) {
    it(`is no prompt: ${JSON.stringify(fields ?? content)}`, () => {
      assert.deepEqual(prompts(transcript().prompt(content, fields)), []);
    });
  }

  const typed = [
    [[text('Fix it')], 'typed', 'Fix it'],
    [[{ type: 'image', source: {} }], 'typed', ''],
    [[text('<ide_selection>let a</ide_selection>'), text('Rename it')], 'typed', 'Rename it'],
    ['<system_instruction>Be brief</system_instruction>\nRename it', 'typed', 'Rename it'],
    ['[12:00] worker died', 'typed', '[12:00] worker died'],
    ['/etc/hosts is wrong', 'typed', '/etc/hosts is wrong'],
    ['<div> is not centred', 'typed', '<div> is not centred'],
    ['Implement the following plan:\n# Export', 'plan', 'Implement the following plan:\n# Export'],
    [
      '<command-message>review</command-message>\n<command-name>/review</command-name>\n<command-args>12</command-args>',
      'command',
      '/review 12',
    ],
  ];
  for (const [content, source, words] of typed) {
    it(`is a prompt: ${JSON.stringify(content)}`, () => {
      assert.deepEqual(prompts(transcript().prompt(content)), [[source, words]]);
    });
  }

  it('keeps a marked paste apart from what was typed', () => {
    const [prompt] = only('prompt', transcript().prompt('Why?\n<pasted_content id="1">a log</pasted_content>'));
    assert.deepEqual([prompt.text, prompt.pasted], ['Why?', ['a log']]);
  });

  it('gives the arguments of a /compact, which follow the summary', () => {
    const events = transcript().compaction({ args: 'keep the rules' }).events();
    const [boundary, summary, command] = events.filter(({ kind }) => kind !== 'place' && kind !== 'author');
    assert.deepEqual([boundary.kind, summary.kind], ['compaction', 'claudeSummary']);
    assert.deepEqual([command.name, command.args], ['/compact', 'keep the rules']);
  });
});

describe("a person's words outside a prompt", () => {
  const outcome = (log) => only('toolResult', log).map((result) => [result.outcome, result.reason])[0];
  const edit = { file_path: '/project/a.ts' };

  it('are the reason for a refusal, unless that is boilerplate', () => {
    assert.deepEqual(outcome(transcript().refused('Edit', edit, 'Keep the name')), ['refused', 'Keep the name']);
    assert.deepEqual(outcome(transcript().refused('Edit', edit)), ['refused', undefined]);
    const clarify = transcript().refused('Edit', edit, 'The user wants to clarify these questions.');
    assert.deepEqual(outcome(clarify), ['refused', undefined]);
  });

  it("are never a bare error, which may be a hook's or the tool's own", () => {
    const rejected = (content) => outcome(transcript().tool('Edit', edit, content, { isError: true }));
    for (const error of ['keep the old name', '<tool_use_error>No such file</tool_use_error>', 'EACCES'])
      assert.deepEqual(rejected(error), ['failed', undefined]);
  });

  it('are a note beside a result, which is no exchange', () => {
    const log = transcript().tool('Edit', edit, 'ok', { note: 'and rename it' });
    log.tool('ToolSearch', {}, 'ok', { note: 'Tool loaded.' });
    assert.deepEqual([prompts(log), only('remark', log).map((remark) => remark.text)], [[], ['and rename it']]);
  });

  it('are an answer to a question, with its notes', () => {
    const structured = { answers: { 'Which?': 'SQLite' }, annotations: { 'Which?': { notes: 'one file' } } };
    const log = transcript().tool('AskUserQuestion', { questions: [{ question: 'Which?' }] }, 'any', { structured });
    assert.deepEqual(only('toolResult', log)[0].detail.answers, [
      { question: 'Which?', answer: 'SQLite', notes: 'one file' },
    ]);
  });

  it('are a queued message that never returns as a record, on the line where it was typed', () => {
    const log = transcript().raw(queue('enqueue', 'Comes back')).raw(queue('dequeue'));
    log.raw(queue('enqueue', '<task-notification>x')).raw(queue('enqueue', 'Use pnpm'));
    log.raw(queue('remove')).raw(queue('remove'));
    log.raw(queue('enqueue', 'Taken back')).raw(queue('popAll')).raw(queue('remove'));
    assert.deepEqual(
      only('remark', log).map((remark) => [remark.text, remark.at.line]),
      [['Use pnpm', 4]],
    );
  });

  it('are a queued message behind a notification that was never taken out', () => {
    const log = transcript().raw(queue('enqueue', '<task-notification>x')).raw(queue('enqueue', 'Use pnpm'));
    assert.deepEqual(
      only('remark', log.raw(queue('remove'))).map(({ text }) => text),
      ['Use pnpm'],
    );
  });

  it('are a queued command only in prompt mode', () => {
    const attachment = { type: 'queued_command', prompt: 'Job done', commandMode: 'task-notification' };
    const log = transcript().queued('Use pnpm').record({ type: 'attachment', attachment });
    assert.deepEqual(prompts(log), [['queued', 'Use pnpm']]);
  });
});
