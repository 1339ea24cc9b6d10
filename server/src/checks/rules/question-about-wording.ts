import { formsIn } from '../../text/align';
import { setOf } from '../../text/function-words';
import type { Sentence } from '../../text/sentence';
import { isContent, type Word } from '../../text/words';
import type { Check } from '../check';
import { removeFix } from '../fixes/pair-edits';

/** Stems that only a question about language needs. */
const GRAMMAR = setOf(
  'adject adverb verb noun pronoun preposit synonym antonym comma parenthes parenthesi punctuat syllabl',
);
/** With those that have everyday senses too. */
const TERMS = new Set([...GRAMMAR, ...setOf('word phrase letter sentenc spell')]);

const PLACE =
  /\b(?:word|phrase)s? (?:\S+ ){0,2}(?:(?:comes?|came|is|appears?|occurs?|stands?) (?:\S+ )?(?:after|before|between|next|first|last)\b|follows?\b|precedes?\b)|\b(?:after|before|follows|precedes) the word \w|\b(?:words?|letters?) (?:\S+ ){0,3}(?:in|of) (?:the|this) sentence\b/;
const USAGE =
  /\b(?:first|second|third|fourth|fifth|last|next|\d+(?:st|nd|rd|th)) (?:word|letter (?:of|in))\b|\b(?:another|other|alternate|different) word\b|\b(?:word|phrase)s? (?:\S+ ){0,2}(?:mean|describ|modif|used|rhym|start|begin|end)|\bhow many (?:words|letters (?:are|in|does))\b|\bletter\b.*\b(?:begin|start|end)s? with\b|\b(?:this|(?:in|of) the) sentence\b|\bhow\b.*\bspel/;

function isAboutWording(sentence: Sentence, words: readonly Word[], term: Word): boolean {
  const text = words.map((word) => word.key).join(' ');
  // A sentence that is itself about words may be asked about them.
  return PLACE.test(text) || (formsIn(sentence, term).length === 0 && (GRAMMAR.has(term.stems[0]) || USAGE.test(text)));
}

function termIn(words: readonly Word[]): Word | undefined {
  for (let at = 0; at < words.length; at++) {
    const word = words[at];
    if (isContent(word) && TERMS.has(word.stems[0])) return word;
  }
  return undefined;
}

export const questionAboutWording: Check = {
  code: 'question-about-wording',
  severity: 'warning',
  find({ block, questions }, report) {
    for (let at = 0; at < questions.length; at++) {
      const { pair, words } = questions[at];
      const term = termIn(words);
      if (term && isAboutWording(block.sentence, words, term)) {
        report(pair, 'This asks about the wording of the sentence. Ask about its meaning.');
      }
    }
  },
  pairFixes: ({ block }, pair) => removeFix(block, pair),
};
