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
}

export interface SrlSentence {
  id?: string;
  tokens: string[];
  arcs: Arc[];
}

export function refuseLongSentence(tokens: number, line: number): void {
  if (tokens > LIMITS.sentenceTokens) {
    throw new InputError(pastLimit('This sentence', LIMITS.sentenceTokens, 'tokens'), line);
  }
}
