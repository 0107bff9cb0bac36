import type { Item } from '../../document/summary';
import { excerpt } from '../../text/excerpt';
import type { EventOf } from '../../transcript/events';
import type { Log, Logs } from '../reading/log';

const TASK_CHARS = 160;

type Change = { id: string; subject?: string; status?: string } | { isNewList: true };

/** Claude's task list, from either generation of its task tools. */
export class Tasks {
  private readonly changes: Log<Change>;

  constructor(logs: Logs) {
    this.changes = logs.open();
  }

  see({ call: { action }, outcome, detail, at: { line } }: EventOf<'toolResult'>): void {
    if (outcome !== 'ok') return;
    if (action.kind === 'todos') {
      this.changes.push({ isNewList: true, line });
      for (const { content, status } of action.todos) {
        const subject = excerpt(content, TASK_CHARS);
        this.changes.push({ id: subject, subject, status, line });
      }
    } else if (action.kind === 'createTask') {
      const subject = excerpt(action.subject, TASK_CHARS);
      this.changes.push({ id: detail?.kind === 'task' ? detail.taskId : subject, subject, status: 'pending', line });
    } else if (action.kind === 'updateTask') {
      const subject = action.subject && excerpt(action.subject, TASK_CHARS);
      this.changes.push({ id: action.taskId, subject, status: action.status, line });
    }
  }

  get changedAt(): number {
    return this.changes.at(-1)?.line ?? 0;
  }

  lists(): { done: Item[]; open: Item[] } {
    const done = new Map<string, Item>();
    const open = new Map<string, Item>();
    for (const change of this.changes) {
      if ('isNewList' in change) {
        open.clear();
        continue;
      }
      const { id, status = done.has(id) ? 'completed' : 'pending', line } = change;
      const text = change.subject ?? (open.get(id) ?? done.get(id))?.text;
      if (text === undefined) continue;
      const list = status === 'completed' ? done : status === 'deleted' ? undefined : open;
      for (const other of [done, open]) if (other !== list) other.delete(id);
      list?.set(id, { text, line: list.get(id)?.line ?? line });
    }
    return { done: [...done.values()], open: [...open.values()] };
  }
}
