import { InputError } from '../format/input-error';
import { LIMITS, pastLimit } from '../format/limits';

/** Each has its own filter in section 4.4 of the paper. */
export type SrlResource = 'PropBank' | 'NomBank' | 'QA-SRL';

/** A relation from a head word to an argument, in the reference's own tokens. */
export interface Arc {
  resource: SrlResource;
  predicate: number;
  argument: number[];
  /** A label such as ARG0, or a QA-SRL question. */
  role: string;
  /** The predicate as written, from a reference that has no tokens of its own. */
  word?: string;
}

export interface SrlSentence {
  id?: string;
  /** Empty where a reference gives only ids. Its indices are then into the tokens of the file compared. */
  tokens: string[];
  arcs: Arc[];
}

export function refuseLongSentence(tokens: number, line: number): void {
  if (tokens > LIMITS.sentenceTokens) {
    throw new InputError(pastLimit('This sentence', LIMITS.sentenceTokens, 'tokens'), line);
  }
}

export function refuseStrayArcs({ tokens: { length }, arcs }: SrlSentence, line?: number): void {
  const stray = arcs.find(({ predicate, argument }) => Math.max(predicate, ...argument) >= length);
  if (stray) throw new InputError(`"${stray.role}" points past the sentence's ${length} tokens.`, line);
}
