import { appendFileSync, mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { Decoder } from '../../src/transcript/decoder';
import type { Fold, TranscriptEvent } from '../../src/transcript/events';
import { LineSplitter } from '../../src/transcript/lines';

const REFUSAL = "The user doesn't want to proceed with this tool use. The tool use was rejected.";
export const SESSION_ID = '11111111-2222-4333-8444-555555555555';

export const numberedLines = (count, first = 1) =>
  Array.from({ length: count }, (_, index) => `line ${first + index}`).join('\n');

/** Writes transcripts in Claude Code's record shapes: `transcript().prompt('Fix it').bash('npm test', 'ok')`. */
export class TranscriptBuilder {
  records = [];
  /** The context size that the next replies report. */
  tokens = 20_000;
  /** When the session began. Each record comes a second or two after the last. */
  began = Date.UTC(2026, 0, 15, 9);
  private lastId = null;
  private serial = 0;
  private written = 0;

  constructor(readonly options: { sessionId: string; cwd: string; model: string; version: string }) {}

  /** Any conversation record; the envelope is added. */
  record(fields) {
    const { sessionId, cwd, version } = this.options;
    const uuid = this.newId(sessionId.slice(0, 8));
    const timestamp = new Date(this.began + this.serial * 1000).toISOString();
    const envelope = { uuid, timestamp, cwd, sessionId, version, gitBranch: 'main', entrypoint: 'cli' };
    this.records.push({ parentUuid: this.lastId, isSidechain: false, ...envelope, ...fields });
    this.lastId = uuid;
    return this;
  }

  /** A record with no envelope, or a line of text as it is. */
  raw(value) {
    this.records.push(value);
    return this;
  }

  prompt(content, fields = {}) {
    return this.record({ type: 'user', message: { role: 'user', content }, ...fields });
  }

  /** A message typed while Claude worked. */
  queued(prompt) {
    return this.record({ type: 'attachment', attachment: { type: 'queued_command', prompt, commandMode: 'prompt' } });
  }

  /** Goes back to before the last prompt; the next prompt replaces it. */
  rewind() {
    this.lastId = this.records.findLast((record) => typeof record.message?.content === 'string').parentUuid;
    return this;
  }

  /** The next record is written at this time. */
  at(time: number) {
    this.began = time - (this.serial + 1) * 1000;
    return this;
  }

  /** A last reply that wrote to the prompt cache, for `5m` or `1h`. */
  cachedReply(lifetime: string, text = 'Done.') {
    const cache_creation = { [`ephemeral_${lifetime}_input_tokens`]: this.tokens };
    const usage = { input_tokens: 0, cache_creation_input_tokens: this.tokens, cache_creation, output_tokens: 50 };
    return this.assistant({ type: 'text', text }, 'end_turn', { usage });
  }

  usage(tokens) {
    this.tokens = tokens;
    return this;
  }

  assistant(block, stop_reason, fields = {}) {
    const usage = {
      input_tokens: 4,
      cache_creation_input_tokens: 0,
      cache_read_input_tokens: this.tokens - 4,
      output_tokens: 50,
    };
    const message = {
      id: this.newId('msg'),
      model: this.options.model,
      role: 'assistant',
      content: [block],
      stop_reason,
      usage,
    };
    return this.record({ type: 'assistant', message: { ...message, ...fields } });
  }

  /** Claude's words in the middle of a turn. */
  say(text) {
    return this.assistant({ type: 'text', text }, 'tool_use');
  }

  /** Claude's words that end a turn. */
  reply(text = 'Done.') {
    return this.assistant({ type: 'text', text }, 'end_turn');
  }

  tool(name, input, content = 'ok', { isError = false, structured = undefined, note = undefined } = {}) {
    const id = this.newId('toolu');
    this.assistant({ type: 'tool_use', id, name, input }, 'tool_use');
    const result = { type: 'tool_result', tool_use_id: id, content, is_error: isError };
    return this.prompt(note ? [result, { type: 'text', text: note }] : [result], { toolUseResult: structured });
  }

  bash(command, output = '') {
    return this.tool('Bash', { command }, output, { structured: { stdout: output, stderr: '' } });
  }

  failedBash(command, output = '') {
    return this.tool('Bash', { command }, `Exit code 1\n${output}`, { isError: true, structured: `Error: ${output}` });
  }

  /** A command that the user ran with `!`. */
  userBash(command, output = '') {
    return this.prompt(`<bash-input>${command}</bash-input>`).prompt(`<bash-stdout>${output}</bash-stdout>`);
  }

  backgroundBash(command, id) {
    const structured = { backgroundTaskId: id };
    return this.tool('Bash', { command }, `Command running in background with ID: ${id}.`, { structured });
  }

  backgroundAgent(description, agentId) {
    const structured = { isAsync: true, status: 'async_launched', agentId };
    return this.tool('Agent', { description }, 'Async agent launched successfully.', { structured });
  }

  /** The notice that work in the background has ended. */
  backgroundEnd(id, summary = 'Agent finished') {
    const fields = `<task-id>${id}</task-id>\n<status>completed</status>\n<summary>${summary}</summary>`;
    return this.prompt(`<task-notification>\n${fields}\n</task-notification>`);
  }

  /** Claude's to-do list; `statuses` maps each entry to its status. */
  todos(statuses) {
    return this.tool('TodoWrite', {
      todos: Object.entries(statuses).map(([content, status]) => ({ content, status })),
    });
  }

  /** That many unremarkable tool calls. */
  calls(count) {
    for (let made = 0; made < count; made++) this.bash(`ls folder${this.serial}`, 'a.txt');
    return this;
  }

  read(path, content = numberedLines(20), range: { offset?: number; limit?: number } = {}) {
    const lines = content.split('\n');
    const startLine = range.offset ?? 1;
    const file = {
      filePath: this.pathOf(path),
      content,
      startLine,
      numLines: lines.length,
      totalLines: startLine + lines.length - 1,
    };
    const received = lines.map((line, index) => `${startLine + index}\t${line}`).join('\n');
    return this.tool('Read', { file_path: file.filePath, ...range }, received, { structured: { type: 'text', file } });
  }

  edit(path, old_string = 'before', new_string = 'after') {
    return this.tool('Edit', { file_path: this.pathOf(path), old_string, new_string });
  }

  write(path, content = 'new') {
    return this.tool('Write', { file_path: this.pathOf(path), content });
  }

  refused(name, input, reason = undefined) {
    const content = reason ? `${REFUSAL} To tell you how to proceed, the user said:\n${reason}` : REFUSAL;
    return this.tool(name, input, content, { isError: true });
  }

  /** An answered question; `options` maps each label to its description. */
  ask(question, options, answer) {
    const questions = [
      { question, options: Object.entries(options).map(([label, description]) => ({ label, description })) },
    ];
    const structured = { questions, answers: { [question]: answer } };
    return this.tool('AskUserQuestion', { questions }, `"${question}"="${answer}"`, { structured });
  }

  interrupt() {
    return this.prompt([{ type: 'text', text: '[Request interrupted by user]' }]);
  }

  compaction({ trigger = 'manual', summary = 'The work goes on.', preTokens = this.tokens, args = undefined } = {}) {
    this.record({
      type: 'system',
      subtype: 'compact_boundary',
      parentUuid: null,
      compactMetadata: { trigger, preTokens },
    });
    this.prompt(`This session is being continued from a previous conversation.\n\nSummary:\n${summary}`, {
      isCompactSummary: true,
    });
    if (args !== undefined) this.prompt(`<command-name>/compact</command-name>\n<command-args>${args}</command-args>`);
    return this.usage(20_000);
  }

  /** Text that a SessionStart hook put into the context. */
  hookContext(content) {
    return this.record({
      type: 'attachment',
      attachment: { type: 'hook_success', hookEvent: 'SessionStart', content },
    });
  }

  title(aiTitle) {
    return this.raw({ type: 'ai-title', aiTitle, sessionId: this.options.sessionId });
  }

  text(from = 0) {
    return this.records
      .slice(from)
      .map((record) => `${typeof record === 'string' ? record : JSON.stringify(record)}\n`)
      .join('');
  }

  /** Appends the records that were added since the last call, and returns the path. */
  appendTo(path) {
    mkdirSync(dirname(path), { recursive: true });
    appendFileSync(path, this.text(this.written));
    this.written = this.records.length;
    return path;
  }

  foldInto<F extends Fold>(fold: F): F {
    const decoder = new Decoder(fold);
    new LineSplitter(0, decoder.decode.bind(decoder)).push(Buffer.from(this.text()));
    return fold;
  }

  events(): TranscriptEvent[] {
    const events = [];
    this.foldInto({ see: (event) => events.push(event) });
    return events;
  }

  private pathOf(path) {
    return /^([/\\]|\w:)/.test(path) ? path : `${this.options.cwd}/${path}`;
  }

  private newId(prefix) {
    return `${prefix}-${++this.serial}`;
  }
}

export const transcript = (options = {}) =>
  new TranscriptBuilder({
    sessionId: SESSION_ID,
    cwd: '/project',
    model: 'claude-opus-5-6',
    version: '2.1.358',
    ...options,
  });
