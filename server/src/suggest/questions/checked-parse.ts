import { baseOf, pastOf } from '../../english/inflect';
import { lemmaOf } from '../../english/lemmas';
import { type Parse, parseSentence, parseWords } from '../../english/parser';
import { canBeVerb, sensesOf, usualTagsOf } from '../../english/senses';
import type { Sentence } from '../../english/sentence';
import { isContent, type Word } from '../../english/words';

const finiteTagOf = (key: string): string => (key.endsWith('s') ? 'VBZ' : 'VBD');

/** The tag to use where the dictionaries say that a word must be a verb and its tag does not, or the other way round. */
function correction(word: Word, tag: string): string | undefined {
  const { key } = word;
  if (!isContent(word) || !/^[a-z]+$/.test(word.text)) return undefined;
  const usual = usualTagsOf(key);
  const base = baseOf(key);
  const senses = [...sensesOf(key), ...sensesOf(lemmaOf(key, 'noun'))];
  if (tag.startsWith('VB')) {
    const isNoVerb =
      usual.length > 0 ? !usual.some((each) => each.startsWith('VB')) && !base : !base && !canBeVerb(key);
    return isNoVerb && senses.length > 0 ? (usual[0] ?? (key.endsWith('s') ? 'NNS' : 'NN')) : undefined;
  }
  if (key.endsWith('ing') || (tag === 'JJ' && usual[0] !== 'VBD') || usual.includes(tag)) return undefined;
  if (usual.length > 0) return usual.every((each) => each.startsWith('VB')) ? usual[0] : undefined;
  const isOnlyVerb =
    base !== undefined &&
    (pastOf(base) === key || !/^(?:NN|JJ)/.test(tag) || senses.every((sense) => sense.startsWith('verb')));
  return isOnlyVerb ? finiteTagOf(key) : undefined;
}

/** In a sentence with no finite verb, the first word after a noun that could be one. */
function missingVerb({ words }: Sentence, tags: readonly string[]): number {
  if (tags.some((tag) => /^(?:VB[DZP]|MD)$/.test(tag))) return -1;
  const canBeFinite = ({ key }: Word): boolean =>
    usualTagsOf(key).some((tag) => /^VB[DZ]$/.test(tag)) ||
    (usualTagsOf(key).length === 0 && baseOf(key) !== undefined && !key.endsWith('ing'));
  return words.findIndex(
    (word, token) =>
      word.text === word.key &&
      /^(?:NN|,)/.test(tags[token - 1] ?? '') &&
      isContent(words[token]) &&
      canBeFinite(word) &&
      token < words.length - 2,
  );
}

/** The sentence's parse, made again if the tagger missed or invented a verb: one such error spoils every clause near it. */
export function checkedParse(sentence: Sentence): Parse {
  const parse = parseSentence(sentence);
  const corrections = sentence.words.map((word, token) => correction(word, parse.tags[token]));
  const verb = missingVerb(
    sentence,
    parse.tags.map((tag, token) => corrections[token] ?? tag),
  );
  if (verb >= 0) corrections[verb] = finiteTagOf(sentence.words[verb].key);
  return corrections.some(Boolean)
    ? parseWords(
        sentence.words.map(({ text }) => text),
        corrections,
      )
    : parse;
}
