import { oneLine } from '../../text/excerpt';
import type { EventOf } from '../../transcript/events';
import type { Moment } from '../moment';

/** An entry of Claude's to-do list, from either generation of its tools. */
export interface Todo {
  /** When Claude last listed or updated it; or when it was completed. */
  at: Moment;
  id: string | undefined;
  text: string;
  status: string;
}

const MOST_OPEN = 40;
const MOST_COMPLETED = 12;
const TEXT_CHARS = 400;

export function withTodos(
  todos: Todo[],
  { call: { action }, outcome, detail }: EventOf<'toolResult'>,
  at: Moment,
): Todo[] {
  if (outcome !== 'ok') return todos;
  switch (action.kind) {
    case 'todos': {
      const listed = action.todos.slice(0, 100).map(({ content, status }) => todoOf(at, undefined, content, status));
      const same = (list: Todo[], todo: Todo): Todo | undefined => list.find(({ text }) => text === todo.text);
      const completed = todos.filter(isCompleted);
      const current = listed.map((todo) => (isCompleted(todo) ? (same(completed, todo) ?? todo) : todo));
      return bounded([...completed.filter((todo) => !same(listed, todo)), ...current]);
    }
    case 'createTask': {
      const id = detail?.kind === 'task' ? detail.taskId : undefined;
      const others = todos.filter((todo) => id === undefined || todo.id !== id);
      return bounded([...others, todoOf(at, id, action.subject, 'pending')]);
    }
    case 'updateTask': {
      const updated = (todo: Todo): Todo =>
        todoOf(at, todo.id, action.subject ?? todo.text, action.status ?? todo.status);
      return bounded(todos.map((todo) => (todo.id === action.taskId ? updated(todo) : todo)));
    }
    default:
      return todos;
  }
}

export function isCompleted({ status }: Todo): boolean {
  return status === 'completed';
}

export function isOpen({ status }: Todo): boolean {
  return status === 'pending' || status === 'in_progress';
}

function todoOf(at: Moment, id: string | undefined, text: string, status: string): Todo {
  return { at, id: id?.slice(0, 100), text: text.length <= TEXT_CHARS ? oneLine(text) : '', status };
}

function bounded(todos: Todo[]): Todo[] {
  const completed = todos.filter(isCompleted).sort((a, b) => a.at.order - b.at.order);
  return [...completed.slice(-MOST_COMPLETED), ...todos.filter(isOpen).slice(-MOST_OPEN)];
}
