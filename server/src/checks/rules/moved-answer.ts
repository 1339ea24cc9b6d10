import type { Check } from '../check';

/** It needs the edits that were made to a sentence, so only an editor finds it: see `editing/sentence-edits.ts`. */
export const movedAnswer: Check = { code: 'moved-answer', severity: 'warning' };
