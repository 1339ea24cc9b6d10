import type { Highlights } from '../../../server/src/editing/uses';
import type { Position } from '../../../server/src/format/edits';
import type { LayoutKind } from '../../../server/src/graph/layout/model';
import type { SentenceReply } from '../../../server/src/protocol/panel';

// What the panel's host and its page say to each other.

export type Tab = 'sentence' | 'corpus' | 'team' | 'compare';

/** The block that the panel is on: the cursor's, or the pinned one. */
export interface PanelLocation {
  uri: string;
  line: number;
  isPinned: boolean;
}

export interface Scene extends PanelLocation {
  version: number;
  sentence: SentenceReply;
  /** Only while the cursor is in that file. */
  cursor?: Position;
}

/** Where a file is once it, or a folder above it, has been renamed. */
export function uriAfter(uri: string, from: string, to: string): string {
  return `${uri}/`.startsWith(`${from}/`) ? to + uri.slice(from.length) : uri;
}

export type Action = 'focus' | 'toggleLayout' | 'zoomIn' | 'zoomOut';

export type ToPage =
  | { kind: 'scene'; scene?: Scene }
  | { kind: 'filesChanged' }
  | { kind: 'hover'; position: Position }
  | { kind: 'tab'; tab: Tab; argument?: unknown }
  | { kind: 'renamed'; from: string; to: string }
  | { kind: 'action'; action: Action }
  | { kind: 'reply'; id: number; result?: unknown; error?: string };

export type ToHost =
  | { kind: 'ready' }
  | { kind: 'request'; id: number; method: string; params: unknown }
  | { kind: 'cancel'; id: number }
  | { kind: 'command'; command: string; args: unknown[] }
  | { kind: 'reveal'; uri: string; lines: number[] }
  | { kind: 'light'; uri: string; highlights: Highlights }
  | { kind: 'layout'; layout: LayoutKind }
  | { kind: 'leave' };
