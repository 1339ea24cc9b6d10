import type { Parse, ParsedSentence } from '../../language/model';
import { subtreeSpan } from '../../language/tree';
import type { Sentence } from '../../text/sentence';
import type { Mention } from './mentions';

const HAVE = /^ha(?:ve|s|d|ving)$/;

/** "Have" is a stop word, but in "The ship has sonar" it is the predicate. Only a parse tells the two apart. */
export function isMainHave({ words }: Sentence, parse: Parse, token: number): boolean {
  return HAVE.test(words[token].key) && !parse.relations[token].startsWith('aux');
}

/** Aligns the "have" of "What does the ship have?" with the last main "have" whose clause holds the answer. */
export function withHaveAligned(sentence: ParsedSentence, mentions: readonly Mention[]): readonly Mention[] {
  const { parse } = sentence;
  const verbs = [...sentence.words.keys()].filter((token) => isMainHave(sentence, parse, token));
  return mentions.map((mention) => {
    const { words, aligned, statedTokens } = mention;
    const at = words.findLastIndex(({ key }) => HAVE.test(key));
    const isAuxiliary = aligned.slice(at + 1).some((token) => token >= 0 && parse.tags[token] === 'VBN');
    if (at < 0 || aligned[at] >= 0 || isAuxiliary) return mention;
    const verb = verbs.findLast((token) => {
      const [start, end] = subtreeSpan(parse, token);
      return !statedTokens.includes(token) && statedTokens.some((stated) => start <= stated && stated < end);
    });
    return verb === undefined ? mention : { ...mention, aligned: aligned.with(at, verb) };
  });
}
