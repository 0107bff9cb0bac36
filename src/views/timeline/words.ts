import { levelName } from '../../health/wording';
import { currentLanguage, t } from '../../l10n/t';
import { maskPatterns } from '../../secrets/redact';
import { excerpt } from '../../text/excerpt';
import { relativePath } from '../../text/paths';
import type { Source, SourceKind } from '../../timeline/source';

const SHOWN_CHARS = 400;

export type Label =
  | `legend${'Context' | 'Prompt' | 'Compaction' | 'Green' | 'Yellow' | 'Red'}`
  | `column${'Source' | 'Kind' | 'Times' | 'Tokens' | 'Share'}`
  | 'chart'
  | 'keys'
  | 'zoom'
  | 'noRequests'
  | 'breakdown'
  | 'segment'
  | 'kinds'
  | 'noRows'
  | 'more'
  | 'fewer'
  | 'tips'
  | 'noTips'
  | 'copyRule'
  | 'evidence';

export function labels(): Record<Label, string> {
  return {
    chart: t('Context tokens by request'),
    keys: t('Arrow keys move between requests, Page Up and Page Down between events. Enter opens the evidence.'),
    zoom: t('Zoom to segment'),
    noRequests: t('The chart begins with the first reply.'),
    legendContext: t('Context tokens by request'),
    legendPrompt: t('Prompt'),
    legendCompaction: t('Compaction'),
    legendGreen: levelName('green'),
    legendYellow: levelName('yellow'),
    legendRed: levelName('red'),
    breakdown: t('What filled the context, in tokens'),
    segment: t('Segment'),
    kinds: t('Filter by kind'),
    columnSource: t('Source'),
    columnKind: t('Kind'),
    columnTimes: t('Times'),
    columnTokens: t('Tokens'),
    columnShare: t('Share'),
    noRows: t('The token count is unknown until the next reply.'),
    more: t('Show more'),
    fewer: t('Show fewer'),
    tips: t('Tips'),
    noTips: t('Nothing here cost enough to be worth a tip.'),
    copyRule: t('Copy rule for CLAUDE.md'),
    evidence: t('Show evidence'),
  };
}

export function kindName(kind: SourceKind): string {
  return {
    startUp: t('Start-up'),
    read: t('Files read'),
    command: t('Commands'),
    mcp: t('MCP tools'),
    agent: t('Subagents'),
    edit: t('File edits'),
    tool: t('Other tools'),
    paste: t('Pasted text'),
    prompt: t('Prompts'),
    hook: t('Hooks'),
    reply: t('Replies'),
    unexplained: t('Unexplained'),
  }[kind];
}

export function sourceName({ kind, subject }: Source, isAfterCompaction: boolean, project: string | undefined): string {
  if (subject !== '') return shown(isFile({ kind, subject }) ? relativePath(project, subject) : subject);
  const names: Partial<Record<SourceKind, string>> = {
    startUp: isAfterCompaction
      ? t('System prompt, tools, memory and what the compaction kept')
      : t('System prompt, tools, memory and all else in the first request'),
    reply: t("Claude's own words, thinking and tool calls"),
    unexplained: t('Growth that the transcript does not explain'),
  };
  return names[kind] ?? t('(no text)');
}

export function isFile({ kind }: Source): boolean {
  return kind === 'read' || kind === 'edit';
}

/** Transcript text as the page may show it. */
export function shown(text: string): string {
  return maskPatterns(excerpt(text, SHOWN_CHARS));
}

export function exact(count: number): string {
  return count.toLocaleString(currentLanguage());
}
