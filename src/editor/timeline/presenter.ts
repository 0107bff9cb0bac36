import { coalesce } from '../../following/coalesce';
import { causeOf, Problem } from '../../l10n/problem';
import { t } from '../../l10n/t';
import type { Session } from '../../session/session';
import type { Setup } from '../../session/setup';
import { TimelineReader, type History } from '../../timeline/reader';
import { isUnwritten } from '../../transcript/tail';
import type { FromPage, ToPage } from '../../views/timeline/messages';
import { readoutOf } from '../../views/timeline/readout';
import { timelineView } from '../../views/timeline/view';
import { tipView } from '../../views/tips';

export interface PresenterHost {
  setup(): Setup;
  openEvidence(session: Session, offset: number): Promise<void>;
  copyRule(rule: string, session: Session): Promise<void>;
  report(error: unknown): void;
}

/** The extension's half of the conversation with a timeline's page. */
export class TimelinePresenter {
  private readonly reader: TimelineReader;
  private history: History | undefined;
  private choice: number | undefined;
  private lastNotice = '';
  private wantedOffset = 0;
  /** One at a time, so that the last of several quick clicks is the one that stays open. */
  private readonly openWanted = coalesce(() => this.host.openEvidence(this.session, this.wantedOffset));
  readonly refresh = coalesce(() => this.read());

  constructor(
    private readonly session: Session,
    private readonly host: PresenterHost,
    private readonly post: (message: ToPage) => void,
  ) {
    this.reader = new TimelineReader(session);
  }

  async receive(message: FromPage): Promise<void> {
    try {
      await this.act(message);
    } catch (error) {
      this.host.report(error);
    }
  }

  private async act(message: FromPage): Promise<void> {
    switch (message.kind) {
      case 'ready':
        this.lastNotice = '';
        return this.refresh();
      case 'chooseSegment':
        this.choice = message.index;
        return this.refresh();
      case 'openEvidence':
        return this.open(message.offset);
      case 'copyRule': {
        const tip = this.history?.segments.flatMap(({ tips }) => tips).find(({ id }) => id === message.id);
        return tip && this.host.copyRule(tipView(tip, undefined).rule, this.session);
      }
      case 'inspect': {
        const readout = this.history && readoutOf(this.history, message.request);
        if (readout) this.post({ kind: 'readout', readout });
        return;
      }
      case 'openRequest': {
        const readout = this.history && readoutOf(this.history, message.request);
        return readout && this.open(readout.offset);
      }
    }
  }

  private open(offset: number): Promise<void> {
    this.wantedOffset = offset;
    return this.openWanted();
  }

  private async read(): Promise<void> {
    try {
      this.history = await this.reader.read(this.host.setup(), (fraction) => {
        if (!this.history && fraction < 1) this.notify(t('Reading the transcript: {0}%', Math.floor(fraction * 100)));
      });
      this.lastNotice = '';
      this.post({ kind: 'view', view: timelineView(this.history, this.choice) });
    } catch (error) {
      const isNew = !this.history && isUnwritten(error);
      this.notify(isNew ? t('The timeline begins with the first prompt of this session.') : causeOf(error));
      if (!(error instanceof Problem)) this.host.report(error);
    }
  }

  private notify(text: string): void {
    if (text !== this.lastNotice) this.post({ kind: 'notice', text });
    this.lastNotice = text;
  }
}
