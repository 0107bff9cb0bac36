import type { Language } from '../l10n/t';

export const SECTIONS = ['goal', 'decisions', 'done', 'pending', 'keyFiles', 'doNotRepeat'] as const;
export type Section = (typeof SECTIONS)[number];

export type Headings = Record<Section | 'title' | 'none' | 'leftOut', string>;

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
  },
};
