import { fold } from '../../text/fold';
import type { Sentence } from '../../text/sentence';
import type { CorpusSentence } from '../../corpus/corpus';
import type { Block } from '../../format/model';
import type { MissedRelation } from './model';

/** A sentence of the file, with the reference's annotation of it. */
export interface Shared<Reference> {
  block: Block;
  place: Pick<MissedRelation, 'id' | 'line' | 'sentence'>;
  reference: Reference;
}

/** What is left of a text however it was tokenised, quoted or bracketed. */
function lettersOf(text: string): string {
  return fold(text.replace(/-[LR][RSC]B-/g, '')).replace(/[^\p{L}\p{N}\p{Sc}%]/gu, '');
}

/** Pairs sentences by their words, and by id where a reference gives none or the words leave a choice. */
export function sharedSentences<Reference extends { id?: string; text?: string }>(
  sentences: readonly CorpusSentence[],
  references: readonly Reference[],
): Shared<Reference>[] {
  const byText = new Map<string, Reference[]>();
  const byId = new Map<string, Reference>();
  for (const reference of references) {
    if (reference.id !== undefined) byId.set(reference.id, reference);
    if (reference.text === undefined) continue;
    const letters = lettersOf(reference.text);
    if (!byText.get(letters)?.push(reference)) byText.set(letters, [reference]);
  }
  const seen = new Map<string, number>();
  return sentences.flatMap(({ id, block, at }) => {
    const { text } = block.sentence;
    const letters = lettersOf(text);
    const copy = seen.get(letters) ?? 0;
    seen.set(letters, copy + 1);
    const named = byId.get(id);
    const isSame = named && (named.text === undefined || lettersOf(named.text) === letters);
    const reference = isSame ? named : (byText.get(letters)?.[copy] ?? byText.get(letters)?.[0]);
    return reference ? [{ block, place: { id, line: at.line + 1, sentence: text }, reference }] : [];
  });
}

/** For each token of another tokenisation of the sentence, the sentence's own tokens that share a letter with it. */
export function ownTokens(sentence: Sentence, foreign: readonly string[]): number[][] {
  const tokenOfLetter = sentence.tokens.flatMap(({ text }, token) => Array<number>(lettersOf(text).length).fill(token));
  let start = 0;
  return foreign.map((text) => [...new Set(tokenOfLetter.slice(start, (start += lettersOf(text).length)))]);
}
