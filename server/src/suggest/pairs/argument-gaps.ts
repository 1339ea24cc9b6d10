import { type Clause } from './clause';
import { type Gap } from './gaps';
import { auxiliariesOf, isAdjunct, isConnective, isOtherWorld, isSetPhrase, tensedWordOf } from './governors';
import {
  childOf,
  childrenOf,
  hasRole,
  isNegative,
  isNoun,
  isVerb,
  markerOf,
  markersOf,
  type Node,
  pauseBefore,
  subtree,
  wordsUnder,
} from './nodes';
import { answerWith } from './phrases';
import { isPlace, likeliest, questionWordOfNoun, settingOf, strands, whoOrWhat } from './question-words';
import { LIKELY, likelihood, POSSIBLE } from './roles';

import { type AnsweredGap, answered } from './answered-gap';

/** The gaps of a clause that a noun phrase fills. */
export function nounGaps({ verb, subject, governor }: Clause): Omit<Gap, 'opening'>[] {
  const isShared = governor && subject?.parent !== verb && !tensedWordOf(verb) && auxiliariesOf(verb).length === 0;
  // Nobody asks "What is that it failed? - The trouble".
  const isEquated =
    subject?.key === 'it'
      ? childOf(verb, 'ccomp', 'csubj') && childOf(verb, 'attr', 'obj')
      : !verb.isContent && childOf(verb, 'ccomp') && !childOf(verb, 'attr');
  const subjects = subject && !hasRole(subject, 'expl') && !isShared && !isEquated ? [subject] : [];
  // After "there is", the subject stands where an object would.
  const objects = childrenOf(verb, 'obj', 'nsubj').filter(
    (child) =>
      child !== subject &&
      (hasRole(child, 'obj') || subject?.key === 'there') &&
      !(child.key === 'way' && childOf(child, 'nmod:poss')),
  );
  const obliques = childrenOf(verb, 'obl').filter(
    // "Of the 90 patients, ten died" has no "Who did ten die of?"
    (child) =>
      strands(child) &&
      !isConnective(child) &&
      !isSetPhrase(child) &&
      !isOtherWorld(child) &&
      !/^(?:light|spite|case|terms|favou?r|front|addition|behalf|accordance|respect|response|line|charge|account)$/.test(
        child.key,
      ) &&
      // What follows a comma is a remark, and no part of the verb.
      !(pauseBefore(child) === ',' && markerOf(child) === 'with') &&
      (child.token > verb.token || child.antecedent),
  );
  return [
    ...[...subjects, ...objects].map((phrase) => ({ phrase })),
    ...obliques.map((phrase) => ({ phrase, left: markersOf(phrase) })),
  ].filter(
    ({ phrase }) =>
      !subtree(phrase).some((word) => word.tag.startsWith('W') && word !== phrase && word.token < phrase.token) &&
      (!phrase.tag.startsWith('W') || (phrase.antecedent ?? childOf(phrase, 'acl:relcl'))),
  );
}

function nounPhraseGaps(clause: Clause): AnsweredGap[] {
  const { verb } = clause;
  return nounGaps(clause).flatMap((gap): AnsweredGap[] => {
    const { phrase, left } = gap;
    const isFigurative = settingOf(phrase) === 'where' && !isPlace(phrase);
    const isSetting = left && settingOf(phrase) && !phrase.antecedent && !isFigurative;
    if (isSetting && likelihood(verb, phrase, 'subject') < LIKELY) return [];
    const isOrigin = markerOf(phrase) === 'from' && isPlace(phrase) && likeliest(answerWith(phrase, true)) === 'where';
    const opening =
      isVerb(phrase) || markerOf(phrase) === 'as'
        ? 'what'
        : isOrigin
          ? 'where'
          : phrase === clause.subject
            ? whoOrWhat(phrase)
            : questionWordOfNoun(phrase);
    const isCore = !left || phrase.relation === 'obl:agent';
    // "Who passed? - Neither twin" is true, but its question alone suggests the opposite.
    const isDenial = phrase.children.some(isNegative) || isNegative(phrase);
    // "What is the marker? - writing" only turns "What is writing? - the marker" round.
    const isReversed = phrase === clause.subject && childrenOf(verb, 'attr').some(isNoun) && !phrase.antecedent;
    const fluency =
      isReversed || (opening === 'who' && clause.subject?.key === 'there')
        ? 0.28
        : (isDenial ? 0.6 : 1) * (isCore ? 1 : 0.9);
    return [{ ...gap, ...answered(phrase, verb), opening: [opening], kind: isCore ? 'core' : 'setting', fluency }];
  });
}

/** In "expected to speak today, although…", the labeller can tell where what is expected ends. */
function withoutAsides(answer: Node[], complement: Node, verb: Node): Node[] {
  const aside = childrenOf(complement, 'advcl').find(
    (child) =>
      child.token > complement.token &&
      pauseBefore(child) &&
      isAdjunct(child) &&
      likelihood(verb, child, 'object', 'complement') < POSSIBLE,
  );
  return aside ? answerWith(complement, false, aside) : answer;
}

function complementGap(phrase: Node, verb: Node): AnsweredGap[] {
  const gap = { ...answered(phrase, verb), opening: ['what'], kind: 'core' as const };
  const marker = markerOf(phrase);
  if (hasRole(phrase, 'iobj')) {
    // "Who did she give the book?" is poor English.
    return [{ ...gap, opening: [whoOrWhat(phrase)], fluency: childOf(verb, 'obj') ? 0.55 : 1 }];
  }
  if (hasRole(phrase, 'ccomp')) {
    // After "sure" or "clear", English has no "What is she sure?"
    if (childOf(verb, 'attr')) return [];
    // The answer to "It is, I think, safe" would hold the question's own words.
    if (answerWith(phrase).includes(verb)) return [];
    const left =
      /^(?:inform|notif|assur|convinc|remind)/.test(verb.key) || childOf(verb, 'xcomp')?.key === 'sure' ? ['of'] : [];
    return [{ ...gap, left, answer: answerWith(phrase, marker !== 'that' || !verb.isContent) }];
  }
  if (hasRole(phrase, 'xcomp') && isVerb(phrase)) {
    if (
      marker === '' &&
      phrase.tag === 'VB' &&
      phrase.key !== 'be' &&
      (childOf(verb, 'obj') ?? verb.key.startsWith('help'))
    )
      return [{ ...gap, left: ['do'], fluency: 0.9 }];
    if (marker === '' && phrase.tag === 'VBG')
      return [childOf(verb, 'obj', 'aux:pass') ? { ...gap, left: ['doing'], fluency: 0.9 } : gap];
    if (marker !== 'to') return [];
    const isAction = phrase.key !== 'be' && auxiliariesOf(phrase).length === 0;
    // The adverb of "agreed not to sell" stands before "to", and must not be lost between the two halves.
    return isAction && wordsUnder(phrase)[0].key === 'to'
      ? [{ ...gap, answer: withoutAsides(gap.answer, phrase, verb), left: ['to do'], fluency: 0.9 }]
      : [];
  }
  if (phrase.tag.startsWith('W') || isVerb(phrase)) return [];
  if (!/^(?:JJ|RB)/.test(phrase.tag))
    return [{ ...gap, opening: [questionWordOfNoun(phrase) === 'how much' ? 'how much' : 'what'], fluency: 0.9 }];
  const measure =
    childOf(phrase, 'obl:unmarked') ?? childrenOf(verb, 'obl:unmarked').find(({ token }) => token === phrase.token - 1);
  if (measure?.parent === phrase)
    return [{ ...gap, opening: ['how', phrase], answer: answerWith(measure), head: measure }];
  const names = childOf(verb, 'obj')
    ? /^(?:deem|consider|declar|call|render)/
    : /^(?:bec|turn|consider|remain|stay|deem|declar|prov)/;
  return hasRole(phrase, 'xcomp') && !childOf(verb, 'expl') && names.test(verb.key) ? [gap] : [];
}

/** "What would she benefit from? - being at home" */
function gerundGap(phrase: Node, verb: Node): AnsweredGap[] {
  const isComplement =
    phrase.tag === 'VBG' &&
    phrase.token > verb.token &&
    strands(phrase) &&
    !pauseBefore(phrase) &&
    markerOf(phrase) !== 'by';
  return isComplement && likelihood(verb, phrase, 'oblique', 'object', 'complement') >= POSSIBLE
    ? [{ ...answered(phrase, verb), opening: ['what'], left: markersOf(phrase), kind: 'core' }]
    : [];
}

/** A gap for each subject, object and complement of a clause. */
export function argumentGaps(clause: Clause): AnsweredGap[] {
  const { verb } = clause;
  return [
    ...nounPhraseGaps(clause),
    ...childrenOf(verb, 'advcl').flatMap((phrase) => gerundGap(phrase, verb)),
    ...childrenOf(verb, 'iobj', 'ccomp', 'xcomp', 'attr').flatMap((phrase) => complementGap(phrase, verb)),
  ];
}
