import type { Line, Source } from '../document/line';
import { t } from '../l10n/t';

const SOURCES: Record<Source, { icon: string; name: () => string }> = {
  pin: { icon: 'pin', name: () => t('your pin') },
  said: { icon: 'quote', name: () => t('you said it') },
  chosen: { icon: 'question', name: () => t('you chose it') },
  seen: { icon: 'terminal', name: () => t('from a tool call') },
  noted: { icon: 'sparkle', name: () => t("Claude's words") },
};

/** Where a line comes from, in words and as an icon. */
export function sourceOf({ source, isRule }: Line): { icon: string; name: string } {
  return isRule ? { icon: 'law', name: t('your rule') } : { icon: SOURCES[source].icon, name: SOURCES[source].name() };
}
