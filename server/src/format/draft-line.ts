// A draft is a pair in a comment, `# draft: Who left? - Ann`. It is nobody's annotation, so whatever reads pairs
// passes over it, in every release. Accepting it takes the prefix off.

export const DRAFT = '# draft: ';
/** Marks a pair that began as a draft. */
export const DRAFTED_TAG = 'DRAFTED';

/** A word processor may have made its spaces non-breaking. */
export const DRAFT_PREFIX = /^\s*#\sdraft:\s/;
export const isDraftLine = (line: string): boolean => DRAFT_PREFIX.test(line);
