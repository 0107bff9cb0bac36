import { verdictOf, type GuardCheck } from '../guard/check';
import { t } from '../l10n/t';
import { maskPatterns } from '../secrets/redact';
import type { SessionStatus } from '../session/status';
import { escapeMarkdown } from '../text/escape';
import { lightOf, metricRows, signalLine, statusNotes } from './metrics';
import { pauseAdvice } from './pause';
import { sessionName } from './sessions';
import type { Shown } from './status-item';
import { tipViews } from './tips';

/** The only commands that a link in the hover may run. */
export const HOVER_COMMANDS = [
  'contextGuard.compactSession',
  'contextGuard.reviewSummary',
  'contextGuard.startFresh',
  'contextGuard.openTimeline',
  'contextGuard.chooseSession',
  'contextGuard.copyRule',
  'contextGuard.keepForProject',
  'contextGuard.guardOn',
  'contextGuard.guardStatus',
] as const;

/** A link acts on the session that the hover shows, whichever is in front. */
const ABOUT_THE_LIGHT = { from: 'light' };

const plain = (text: string): string => escapeMarkdown(maskPatterns(text));
const row = (cells: string[]): string => `| ${cells.join(' | ')} |`;

function link(label: string, command: (typeof HOVER_COMMANDS)[number], argument: unknown = ABOUT_THE_LIGHT): string {
  const query = `?${encodeURIComponent(JSON.stringify([argument]))}`;
  // A parenthesis would end the link.
  return `[${plain(label)}](command:${command}${query.replaceAll('(', '%28').replaceAll(')', '%29')})`;
}

/** The status item's hover, as Markdown. It holds no clock, since every change redraws an open hover. */
export function hoverMarkdown({ reading, id }: Shown, guard: GuardCheck | undefined): string {
  const choose = link(t('Choose session'), 'contextGuard.chooseSession');
  if (reading.kind === 'failed') return [plain(reading.cause), choose].join('\n\n');
  if (reading.kind === 'new')
    return [plain(t('Claude Code is running. The table appears with the first prompt.')), choose].join('\n\n');
  if (reading.kind !== 'read') return plain(t('Reading the session'));

  const { status } = reading;
  const actions = [
    link(t('Compact session'), 'contextGuard.compactSession'),
    link(t('Review summary'), 'contextGuard.reviewSummary'),
    link(t('Start fresh'), 'contextGuard.startFresh'),
    link(t('Timeline'), 'contextGuard.openTimeline'),
    choose,
  ];
  return [
    `**${plain(sessionName(status.title, id))}**`,
    table(status),
    status.health.signals.map((signal) => plain(signalLine(signal, status.session.project))).join('  \n'),
    statusNotes(status).map(plain).join('  \n'),
    pauseLine(status),
    tipLine(status),
    guard ? guardLine(guard) : '',
    '---',
    actions.join(' · '),
  ]
    .filter((paragraph) => paragraph !== '')
    .join('\n\n');
}

function table({ health }: SessionStatus): string {
  // A hover's table has no padding of its own.
  const padded = (cell: string): string => `${plain(cell)}&nbsp;&nbsp;`;
  return [
    row(['', t('Metric'), t('Now'), t('{0} from', '🟡'), t('{0} from', '🔴')].map(padded)),
    row([':-', ':-', '-:', '-:', '-:']),
    ...metricRows(health).map((one) =>
      row([lightOf(one), one.name, one.value, one.yellowFrom, one.redFrom].map(padded)),
    ),
  ].join('\n');
}

function pauseLine(status: SessionStatus): string {
  const advice = pauseAdvice(status, Date.now());
  return advice ? `${plain(advice)} ${link(t('Start fresh'), 'contextGuard.startFresh')}` : '';
}

function tipLine(status: SessionStatus): string {
  const [tip] = tipViews(status);
  if (!tip) return '';
  const copy = link(t('Copy as a rule'), 'contextGuard.copyRule', tip.rule);
  const keep = link(t('Keep for this project'), 'contextGuard.keepForProject', { ...ABOUT_THE_LIGHT, rule: tip.rule });
  return `${plain(t('Tip: {0} {1}', tip.evidence, tip.advice))} ${copy} · ${keep}`;
}

function guardLine(guard: GuardCheck): string {
  if (!guard.isOn)
    return `${plain(t('The guard is off: a compaction may drop decisions.'))} ${link(t('Turn it on'), 'contextGuard.guardOn')}`;
  const [fault] = guard.faults;
  const line = fault === undefined ? t('The guard is on.') : `${verdictOf(guard)} ${fault}`;
  return `${plain(line)} ${link(t('Check it'), 'contextGuard.guardStatus')}`;
}
