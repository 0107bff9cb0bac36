import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { answerError, answerJson, answerMessage, type Message } from './mock-wire';
import { until } from './until';

/** A side request offers the model no tools: a title, or `claude -p --tools ""`. */
export type RequestKind = 'turn' | 'compaction' | 'side';

export interface ApiRequest {
  kind: RequestKind;
  body: { model: string; stream?: boolean; system?: unknown; tools?: { name: string }[]; messages: { role: string }[] };
  /** The text of all its messages. */
  text: string;
}

export interface Reply extends Message {
  /** The answer waits for this. */
  after?: Promise<unknown>;
  /** An HTTP error in place of a message. */
  error?: { status: number; message?: string };
  /** Keeps the reply for a request that this accepts, such as a subagent's. */
  when?: (request: ApiRequest) => boolean;
}

type Defaults = Record<RequestKind, Reply | ((request: ApiRequest) => Reply)>;
export type MockApi = Awaited<ReturnType<typeof startMockApi>>;

const DEFAULTS: Defaults = {
  turn: { text: 'Done.' },
  compaction: { text: '<summary>The summary that the mock wrote.</summary>' },
  side: { text: 'Done.' },
};

/** What the model would read in messages or blocks, tool results included. */
export function textOf(value: unknown): string {
  if (Array.isArray(value)) return value.map(textOf).join('\n');
  if (typeof value !== 'object' || value === null) return typeof value === 'string' ? value : '';
  return textOf('text' in value ? value.text : 'content' in value ? value.content : '');
}

function kindOf({ messages, tools = [] }: ApiRequest['body']): RequestKind {
  const asked = textOf(messages.findLast(({ role }) => role === 'user'));
  if (/create a detailed summary of th(e|is) conversation/i.test(asked)) return 'compaction';
  return tools.length > 0 ? 'turn' : 'side';
}

/** A scripted Messages API on loopback. Each request takes the next reply queued for its kind, else the default. */
export async function startMockApi() {
  const queued: Record<RequestKind, Reply[]> = { turn: [], compaction: [], side: [] };
  const received: ApiRequest[] = [];

  function takeReply(request: ApiRequest) {
    const index = queued[request.kind].findIndex(({ when }) => !when || when(request));
    if (index >= 0) return queued[request.kind].splice(index, 1)[0];
    const reply = DEFAULTS[request.kind];
    return typeof reply === 'function' ? reply(request) : reply;
  }

  async function serve(incoming: IncomingMessage, response: ServerResponse) {
    const { pathname } = new URL(incoming.url ?? '', 'http://127.0.0.1');
    if (!pathname.startsWith('/v1/messages')) return answerError(response, 404);
    const body = (await json(incoming)) as ApiRequest['body'];
    const text = textOf(body.messages);
    if (pathname.endsWith('/count_tokens')) return answerJson(response, { input_tokens: Math.ceil(text.length / 4) });

    const request = { kind: kindOf(body), body, text };
    received.push(request);
    const reply = takeReply(request);
    await reply.after;
    if (reply.error) answerError(response, reply.error.status, reply.error.message);
    else answerMessage(response, reply, body);
  }

  const server = createServer((incoming, response) => {
    serve(incoming, response).catch((error) => answerError(response, 400, `The mock failed: ${error}`));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const requests = (kind?: RequestKind) => received.filter((request) => !kind || request.kind === kind);

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    requests,
    queue: (kind: RequestKind, ...replies: Reply[]) => void queued[kind].push(...replies),
    /** Queues a reply that keeps Claude Code busy until the returned function is called. */
    hold(kind: RequestKind = 'turn', reply: Reply = { text: 'Done.' }) {
      let release = () => {};
      queued[kind].push({ ...reply, after: new Promise<void>((resolve) => (release = resolve)) });
      return release;
    },
    /** Waits for a request of this kind that holds the text, and returns the latest. */
    waitFor: (kind: RequestKind, containing = '') =>
      until(() => requests(kind).findLast(({ text }) => text.includes(containing))),
    /** Forgets what was received and queued, for the next test. */
    reset: () => [received, ...Object.values(queued)].forEach((list) => list.splice(0)),
    async close() {
      const closed = once(server.close(), 'close');
      server.closeAllConnections();
      await closed;
    },
  };
}
