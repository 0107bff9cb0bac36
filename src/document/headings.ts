import type { Language } from '../l10n/t';

export const SECTIONS = ['goal', 'decisions', 'done', 'pending', 'keyFiles', 'doNotRepeat'] as const;
export type Section = (typeof SECTIONS)[number];

/** The sections that add up over a whole session, and are never cut. */
export const LASTING_SECTIONS = ['decisions', 'doNotRepeat'] as const;
export type LastingSection = (typeof LASTING_SECTIONS)[number];

/** What may stand in square brackets before a line. */
export const MARKS = ['earlier', 'pin', 'rule', 'claude'] as const;
export type Mark = (typeof MARKS)[number];

export type Headings = Record<Section | Mark | 'title' | 'none' | 'leftOut', string>;

/** The request for notes names these two titles, so they are the same in every language. */
export const STANDING_TITLE = 'Standing notes';
export const NOTES_TITLE = 'Session notes';
/** The goal in the request's sample block. It tells an echo of the request from real notes. */
export const SAMPLE_GOAL = 'the task now in hand, in one sentence';

/** The fixed words of a summary. They are data, not messages, because a summary in any language must be read back. */
export const HEADINGS: Record<Language, Headings> = {
  en: {
    title: 'Session state',
    goal: 'Goal',
    decisions: 'Decisions made',
    done: 'Done',
    pending: 'Pending',
    keyFiles: 'Key files',
    doNotRepeat: 'Do not repeat',
    none: 'None found',
    leftOut: '(# more left out)',
    earlier: 'earlier',
    pin: 'pin',
    rule: 'rule',
    claude: 'Claude',
  },
  es: {
    title: 'Estado de la sesión',
    goal: 'Objetivo',
    decisions: 'Decisiones tomadas',
    done: 'Hecho',
    pending: 'Pendiente',
    keyFiles: 'Archivos clave',
    doNotRepeat: 'No repetir',
    none: 'No se encontró nada',
    leftOut: '(se omiten # más)',
    earlier: 'earlier',
    pin: 'fijado',
    rule: 'regla',
    claude: 'Claude',
  },
  ko: {
    title: '세션 상태',
    goal: '목표',
    decisions: '결정 사항',
    done: '완료',
    pending: '남은 작업',
    keyFiles: '핵심 파일',
    doNotRepeat: '반복 금지',
    none: '찾은 항목 없음',
    leftOut: '(#개 생략)',
    earlier: 'earlier',
    pin: '고정',
    rule: '규칙',
    claude: 'Claude',
  },
};
