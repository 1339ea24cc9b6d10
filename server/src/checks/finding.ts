import type { Edit, Position } from '../format/edits';
import type { Range } from '../format/syntax';
import type { Severity } from '../settings';

/** A diagnostic on a block. Its lines count from the block's first. */
export interface Finding extends Range {
  code: string;
  severity: Severity;
  /** Says what to do. */
  message: string;
  /** Another place in the block, such as the first of two duplicates. */
  related?: Range & { message: string };
}

export interface Fix {
  title: string;
  /** Any other fix changes or adds text. An editor applies neither of these unasked, and lists `allow` last. */
  kind?: 'remove' | 'allow';
  edits: Edit[];
  /** It cannot change what the annotation means, so fix-all applies it. */
  safe?: boolean;
  /** Where the cursor goes afterwards, if the fix leaves something to type. */
  cursor?: Position;
}
