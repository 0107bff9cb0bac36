import type { Readout } from './readout';
import type { TimelineView } from './view';

// What the extension and the timeline's page say to each other. Every word on the page arrives translated.

export type ToPage =
  | { kind: 'view'; view: TimelineView }
  /** In place of the timeline: it is being read, or cannot be. */
  | { kind: 'notice'; text: string }
  | { kind: 'readout'; readout: Readout }
  /** For the editor to give back after a reload of the window. */
  | { kind: 'remember'; state: object };

export type FromPage =
  | { kind: 'ready' }
  /** Without an index, whichever segment is the current one. */
  | { kind: 'chooseSegment'; index?: number }
  | { kind: 'inspect'; request: number }
  | { kind: 'openRequest'; request: number }
  | { kind: 'openEvidence'; offset: number }
  | { kind: 'copyRule'; id: string };

export type Send = (message: FromPage) => void;
