import { setOf } from '../../text/function-words';
import { lemmaOf } from '../../text/lemmas';
import { sensesOf } from '../../text/senses';
import type { QuestionWord } from '../../language/model';
import { childOf, hasRole, isName, isPunctuation, isVerb, markerOf, type Node, subtree } from './nodes';
import { answerWith } from './phrases';

// The model learned from people's pairs which question word asks for a phrase. These lists bound what it may choose.

const OF_TIME = setOf(
  'in on at during after before by around over between from throughout within since until following',
);
const ONLY_OF_TIME = setOf('during after before following since until till');
const OF_PLACE = setOf(`
  in on at near inside outside across along around behind below above beneath under over throughout within between
  into onto to through beside off toward towards`);
const CAUSES = new Set(['because', 'because of', 'due to', 'owing to', 'thanks to', 'so that', 'in order to']);
/** Prepositions that English can leave at the end of a question. */
const STRANDED = setOf(`
  about against among as at between by for from in into like of off on onto over through to toward towards under upon
  with without around across behind`);
const PEOPLE = setOf(
  'i me you he him she her we us someone somebody everyone everybody nobody anyone who whom person people',
);

/** The model's choice among some question words. */
export function likeliest(words: readonly Node[], choices?: readonly QuestionWord[]): QuestionWord {
  const scored = (choices ?? (Object.keys(words[0].askedBy) as QuestionWord[])).map((choice) => ({
    choice,
    score: words.reduce((sum, word) => sum + (isPunctuation(word) ? 0 : word.askedBy[choice]), 0),
  }));
  return scored.reduce((best, one) => (one.score > best.score ? one : best)).choice;
}

export function whoOrWhat(phrase: Node): 'who' | 'what' {
  const noun = phrase.antecedent ?? phrase;
  if ([noun, phrase].some(({ key, text }) => PEOPLE.has(key) && text !== 'US')) return 'who';
  if (isName(noun) && childOf(noun, 'nmod:desc') && childOf(noun, 'flat')) return 'who';
  if (
    noun.relation === 'nsubj' &&
    childOf(noun.parent ?? noun, 'ccomp') &&
    /^(?:group|agenc|compan|firm|union|part)/.test(noun.key)
  )
    return 'who';
  // The model leans to "who" for whatever acts, and a dictionary knows what cannot be a person.
  const senses =
    /^NNS?$/.test(noun.tag) && !childOf(noun, 'nmod')
      ? sensesOf(lemmaOf(noun.key, 'noun')).filter((sense) => sense.startsWith('noun'))
      : [];
  if (senses.length > 0 && !senses.some((sense) => /person|group|Tops|location/.test(sense))) return 'what';
  if (senses.length === 1 && senses[0] === 'noun.person') return 'who';
  const core = subtree(
    noun,
    (child) =>
      hasRole(child, 'case', 'acl', 'appos') || (hasRole(child, 'nmod') && noun.isContent && noun.tag !== 'CD'),
  );
  return phrase.key === 'which' || noun.key === 'it'
    ? 'what'
    : (likeliest([...core, noun, noun], ['who', 'what']) as 'who' | 'what');
}

function isAmount(noun: Node): boolean {
  return /^(?:[a-z]*\p{Sc}|%|percent|(?:dollar|euro|pound|cent)s)$/u.test(noun.key) && !childOf(noun, 'nmod');
}

export function questionWordOfNoun(noun: Node): QuestionWord {
  return isAmount(noun) ? 'how much' : whoOrWhat(noun);
}

/** The question word that stands for a whole phrase or clause of time, place, cause or manner. */
export function settingOf(phrase: Node): QuestionWord | 'how many times' | 'how often' | undefined {
  const marker = markerOf(phrase);
  const words = answerWith(phrase, true);
  const chosen = words.length > 0 ? likeliest(words) : 'what';
  if (CAUSES.has(marker)) return 'why';
  if (hasRole(phrase, 'advcl')) {
    if (/^(?:after|before|when|whenever|once|if|as soon as|upon)$/.test(marker)) return 'when';
    if (marker === 'until') return 'how long';
    if (marker === 'by') return 'how';
    if (
      marker === 'as' &&
      !childOf(phrase, 'obj', 'obl', 'attr', 'xcomp', 'ccomp') &&
      childOf(phrase, 'nsubj')?.tag !== 'NN'
    )
      return undefined;
    const isTime = chosen === 'when' && (marker === 'while' || (marker === 'as' && phrase.tag === 'VBD'));
    if (isTime || (chosen === 'why' && /^(?:as|since)$/.test(marker))) return chosen;
    const isPurpose =
      /^(?:to|for to)$/.test(marker) && phrase.tag === 'VB' && !childOf(phrase.parent ?? phrase, 'attr');
    return isPurpose && chosen !== 'when' ? 'why' : undefined;
  }
  if (phrase.key === 'where' || phrase.key === 'when') return phrase.key;
  if (words.some(({ key }) => key === '°') || (phrase.tag === 'PRP' && ONLY_OF_TIME.has(marker))) return undefined;
  if (words.some(({ key }) => /^(?:once|twice|every)$/.test(key)) && chosen.startsWith('how')) return 'how often';
  const isPeriod =
    sensesOf(lemmaOf(phrase.key, 'noun')).includes('noun.time') &&
    words.some(({ key }) => /^(?:whole|entire|all)$/.test(key));
  if (/^(?:until|till)$/.test(marker) || (marker === 'for' && (isPeriod || chosen === 'how long'))) return 'how long';
  if (marker === 'since' && (chosen === 'how long' || chosen === 'when')) return 'how long';
  if (ONLY_OF_TIME.has(marker) || marker === 'prior to') return 'when';
  if (chosen === 'when' && (marker === '' || OF_TIME.has(marker))) return 'when';
  if (marker === 'to' && childOf(phrase.parent ?? phrase, 'attr')) return undefined;
  if (chosen === 'where' && (marker === '' || OF_PLACE.has(marker))) return 'where';
  if (marker === '' && phrase.key === 'times') return 'how many times';
  return marker === '' && chosen.startsWith('how') ? chosen : undefined;
}

/** Whether a question word that the role labeller proposes suits the way that a phrase opens. */
export function canAsk(opening: QuestionWord, phrase: Node): boolean {
  const marker = markerOf(phrase);
  const [first] = marker.split(' ');
  if (hasRole(phrase, 'xcomp'))
    return opening === 'how' && !isVerb(phrase) && childOf(phrase.parent as Node, 'obj', 'aux:pass') !== undefined;
  if (hasRole(phrase, 'advcl'))
    return opening === 'how'
      ? phrase.tag === 'VBG' && /^(?:|by|in|through)$/.test(marker)
      : opening === 'why'
        ? /^(?:for|to|as|since)$/.test(marker)
        : opening === 'when' && /^(?:as|while|upon|following)$/.test(marker);
  if (marker === '')
    return (
      phrase.isContent &&
      phrase.key !== 'forward' &&
      !isName(phrase) &&
      (opening === 'how' ? hasRole(phrase, 'advmod') : likeliest(answerWith(phrase)) === opening)
    );
  if (opening === 'where') return OF_PLACE.has(first) || /^(?:down|up|out|past|among)$/.test(first);
  if (opening === 'when') return OF_TIME.has(first) || /^(?:upon|ahead|to|as)$/.test(first);
  if (opening === 'how long') return /^(?:for|over|until|throughout|since)$/.test(first);
  if (opening === 'why') return /^(?:for|over|in|following|after|amid|out)$/.test(first);
  return opening === 'how' ? /^(?:with|in|by|through|via|on|without|at)$/.test(first) : first === 'by';
}

/** "At 4 °C", "on the memo" and "to the BBC" only look like places. */
export function isPlace(phrase: Node): boolean {
  const noun = phrase.antecedent ?? phrase;
  if (noun.children.some(({ key }) => key === '°') || noun.tag === 'CD') return false;
  if (
    /^(?:under|below|above)$/.test(markerOf(phrase)) &&
    (childOf(noun, 'nummod') ?? /^(?:law|act|section|rule|term|agreement)s?$/.test(noun.key))
  )
    return false;
  if (markerOf(phrase) === 'into' && whoOrWhat(phrase) === 'who') return false;
  const isSpoken = /^(?:sa[iy]|comment|talk|spok|speak|rel[iy]|depend|focus|agree|report|provid|g[ai]ve|inherit)/.test(
    phrase.parent?.key ?? '',
  );
  if (isSpoken && /^(?:on|to)$/.test(markerOf(phrase))) return false;
  const senses = /^NNS?$/.test(noun.tag)
    ? sensesOf(lemmaOf(noun.key, 'noun')).filter((sense) => sense.startsWith('noun'))
    : [];
  return (
    senses.length === 0 ||
    senses.some((sense) => /location|artifact|object|group|body|plant|substance|event|food|shape/.test(sense))
  );
}

/** Whether the phrase's preposition can stay behind when its noun is asked for. */
export function strands(phrase: Node): boolean {
  const marker = markerOf(phrase);
  return STRANDED.has(marker) || /^(?:out of|up to|away from)$/.test(marker);
}
