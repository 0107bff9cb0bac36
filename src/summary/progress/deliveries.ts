import type { Item } from '../../document/summary';
import { t } from '../../l10n/t';
import { excerpt } from '../../text/excerpt';
import type { EventOf } from '../../transcript/events';
import type { Log, Logs } from '../reading/log';

const COMMITTED = /^\[[^\]\n]{1,200} ([\da-f]{7,12})\] (.+)/m;
const MESSAGE = /git commit[^\n]{0,80}? -a?m ["'](?:\$\(cat <<'?\w+'?\n\s*)?([^\n"']+)/;
const PULL_REQUEST = /https:\/\/\S{1,200}\/(?:pull|merge_requests)\/\d+/;

/** Commits and pull requests that went through. */
export class Deliveries {
  private readonly made: Log<{ commit?: string; url?: string }>;

  constructor(logs: Logs) {
    this.made = logs.open();
  }

  see({ call: { action }, outcome, output, at: { line } }: EventOf<'toolResult'>): void {
    if (action.kind !== 'shell') return;
    const command = action.command.slice(0, 8_000);
    if (/\bgit (?:-C \S+ )?commit/.test(command)) {
      // Git's own line is proof even if a later step failed; a quiet commit has only its exit code.
      const [, hash, subject] = COMMITTED.exec(output.slice(0, 20_000)) ?? [];
      const isQuiet = outcome === 'ok' && !/nothing (?:added )?to commit|error|fatal|failed/i.test(output.slice(-600));
      const commit = hash ? `${hash} ${subject ?? ''}` : isQuiet ? MESSAGE.exec(command)?.[1] : undefined;
      if (commit) this.made.push({ commit: excerpt(commit.replace(/ [A-Z]\w+(?:-\w+)+: .*/, ''), 140), line });
    }
    const url = outcome === 'ok' && /\b(?:pr|mr) create/.test(command) && PULL_REQUEST.exec(output.slice(-2_000))?.[0];
    if (url) this.made.push({ url: excerpt(url, 260), line });
  }

  subjects(): Item[] {
    return this.made.flatMap(({ commit, line }) =>
      commit ? [{ text: commit.replace(/^[\da-f]{7,12} /, ''), line }] : [],
    );
  }

  items(): Item[] {
    return this.made.map(({ commit, url = '', line }) => ({
      text: commit ? t('Committed: {0}', commit) : t('Opened pull request {0}', url),
      line,
    }));
  }
}
