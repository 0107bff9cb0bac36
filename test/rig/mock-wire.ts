import { randomUUID } from 'node:crypto';
import type { ServerResponse } from 'node:http';

export interface Message {
  text?: string;
  tools?: { name: string; input: object }[];
  usage?: Partial<typeof SMALL_USAGE>;
}

const SMALL_USAGE = { input_tokens: 5, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 5 };

const ERROR_TYPES: Record<number, string> = {
  400: 'invalid_request_error',
  401: 'authentication_error',
  404: 'not_found_error',
  429: 'rate_limit_error',
  529: 'overloaded_error',
};

const freshId = (prefix: string) => `${prefix}_${randomUUID().replaceAll('-', '')}`;

export function answerJson(response: ServerResponse, value: object, status = 200) {
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(value));
}

export function answerError(response: ServerResponse, status: number, message = `The mock answered ${status}.`) {
  answerJson(response, { type: 'error', error: { type: ERROR_TYPES[status] ?? 'api_error', message } }, status);
}

/** Answers as the Messages API does: whole, or as server-sent events. */
export function answerMessage(
  response: ServerResponse,
  { text, tools = [], usage: reported }: Message,
  { model, stream }: { model: string; stream?: boolean },
) {
  const texts = text ? [{ type: 'text', text }] : [];
  const calls = tools.map((tool) => ({ type: 'tool_use', id: freshId('toolu'), ...tool }));
  const usage = { ...SMALL_USAGE, ...reported };
  const head = { id: freshId('msg'), type: 'message', role: 'assistant', model, usage };
  const stop = { stop_reason: calls.length > 0 ? 'tool_use' : 'end_turn', stop_sequence: null };
  if (!stream) return answerJson(response, { ...head, ...stop, content: [...texts, ...calls] });

  const blocks = [
    ...texts.map((block) => [
      { ...block, text: '' },
      { type: 'text_delta', text },
    ]),
    ...calls.map((call) => [
      { ...call, input: {} },
      { type: 'input_json_delta', partial_json: JSON.stringify(call.input) },
    ]),
  ];
  const events = [
    { type: 'message_start', message: { ...head, content: [], stop_reason: null } },
    ...blocks.flatMap(([empty, delta], index) => [
      { type: 'content_block_start', index, content_block: empty },
      { type: 'content_block_delta', index, delta },
      { type: 'content_block_stop', index },
    ]),
    { type: 'message_delta', delta: stop, usage },
    { type: 'message_stop' },
  ];
  response.writeHead(200, { 'content-type': 'text/event-stream', 'request-id': freshId('req') });
  response.end(events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join(''));
}
