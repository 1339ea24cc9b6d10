import { usualTagsOf } from '../../english/senses';
import { copulaFor, isDo } from './auxiliaries';
import type { Clause } from './clauses';
import { complementsOf, isNominalPredicate, wordsAround } from './complements';
import { type Draft, draft, LEAST_TRUST } from './draft';
import type { Frame } from './frames';
import { isShare, kindOf, whoOrWhat } from './kinds';
import { appositionQuestions, nameQuestions } from './name-questions';
import {
  childOf,
  childrenAfter,
  childrenBefore,
  firstOf,
  isCommon,
  isName,
  isNoun,
  lastOf,
  type Node,
  oneOf,
  type Part,
  stretch,
  textOf,
} from './nodes';
import { answerPhraseOf, bareNounPhrase, keysOf, mentionOf, prepositionOf } from './phrases';

const isDimension = oneOf('old long tall high wide deep thick');
const isQuantity = oneOf('many several few numerous multiple');
const picksOut = oneOf(
  'first second third fourth fifth last final next previous former latter left right upper lower northern southern eastern western',
);
const describesNothing = oneOf(`
  other same own such more most less least much various certain entire whole only very particular total further additional enough overall following respective actual
  possible potential similar different current mean given main real good great little so-called recent original usual subsequent specific substantial frequent
  individual significant considerable important sheer nearby ongoing future present sole mere single`);

/** How a question goes on after a phrase that stands for the noun, if the noun is a subject or an object. */
function continuationOf(
  noun: Node,
  clauses: readonly Clause[],
  frames: readonly Frame[],
): { rest: Part[]; clause: Clause; trust: number } | undefined {
  if (childOf(noun, 'conj')) return undefined;
  const frame = frames.find(({ head }) => head === noun);
  if (frame && /^(?:called|named|known)$/.test(frame.clause.predicate.key)) return undefined;
  if (frame && isNominalPredicate(frame.clause)) return undefined;
  if (frame)
    return {
      rest: [...frame.rest, ...frame.tail],
      clause: frame.clause,
      trust: frame.clause.trust * (noun.role === 'obl' ? 0.85 : 1),
    };
  const clause = clauses.find(({ subject }) => subject === noun);
  const complements = clause && wordsAround(complementsOf(clause));
  if (!complements || (complements.length === 0 && childOf(clause.predicate, 'ccomp'))) return undefined;
  const { operator, verbs, tensed } = clause;
  const isSingular = operator === 'did' || operator === 'does';
  const own = isSingular ? tensed : isDo(operator) && !clause.isNegated ? verbs : [operator, ...verbs];
  return { rest: [...own, ...complements], clause, trust: clause.trust };
}

/** Asks for the owner, number or kind of a common noun. */
function premodifierQuestions(
  noun: Node,
  isRepeated: boolean,
  continuation: ReturnType<typeof continuationOf>,
): Draft[] {
  const mention = mentionOf(noun);
  if (
    !mention ||
    isShare(noun) ||
    !isCommon(noun) ||
    /^(?:VB|JJ|RB)/.test(usualTagsOf(noun.key)[0] ?? '') ||
    /\d/.test(noun.key) ||
    bareNounPhrase(noun).at(-1) !== noun
  )
    return [];
  const modifiers = childrenBefore(noun).filter(({ token, role }) => token >= mention[0].token && role !== 'punct');
  const hasOf = noun.next?.key === 'of';
  const end = hasOf && !childOf(noun, 'conj') ? mention[mention.length - 1] : noun;
  const ask = (opening: string, head: Node, answer: Node[], from: Node, trust: number): Draft[] => {
    const phrase = stretch(from, end);
    const whole = continuation
      ? draft([opening, phrase, continuation.rest], answer, {
          about: noun,
          head,
          clause: continuation.clause,
          trust: trust * continuation.trust,
        })
      : [];
    // A fragment is a fair question only where it can mean one phrase.
    return isRepeated || whole.some((each) => each.trust >= LEAST_TRUST)
      ? whole
      : draft([opening, phrase], answer, { about: noun, head, trust: trust * 0.98 });
  };
  const drafts: Draft[] = [];
  const owner = modifiers.find((node) => node.role === 'nmod' && lastOf(node).tag === 'POS');
  const mark = owner && lastOf(owner);
  if (
    owner &&
    mark?.next &&
    mark.previous &&
    kindOf(owner) !== 'time' &&
    !/^(?:an?|men|women|children)$/.test(childOf(owner, 'det')?.key === 'the' ? owner.key : firstOf(owner).key)
  )
    drafts.push(...ask('whose', owner, stretch(firstOf(owner), mark.previous), mark.next, 0.9));
  const count = modifiers.find(
    ({ role, key }) =>
      (role === 'nummod' && !/^(?:1[89]|20)\d\d$/.test(key)) ||
      (isQuantity(key) && key !== 'few') ||
      (role === 'nummod' && modifiers[0].key === key),
  );
  if (
    count?.next &&
    noun.tag === 'NNS' &&
    !hasOf &&
    !isDimension(noun.next?.key) &&
    lastOf(count) === count &&
    !/^(?:to|or|and|--?)$/.test(firstOf(count).previous?.key ?? '')
  ) {
    const first = modifiers[0].role === 'advmod' ? mention[0] : firstOf(count);
    drafts.push(...ask('how many', count, stretch(first, count), count.next, 0.92));
  }
  const kinds = modifiers.slice(
    modifiers.findLastIndex(
      ({ role, key }) => !/^(?:amod|compound)$/.test(role) || isQuantity(key) || describesNothing(key),
    ) + 1,
  );
  const head = kinds.at(-1);
  if (
    !head ||
    !noun.previous ||
    kindOf(noun) === 'time' ||
    modifiers[0].key === 'no' ||
    /^(?:kind|type|sort|form|amount|time|value|term|way)s?$/.test(noun.key)
  )
    return drafts;
  const answer = stretch(firstOf(kinds[0]), noun.previous);
  const isDefinite = modifiers[0].key === 'the' || owner !== undefined || modifiers[0].tag === 'PRP$';
  const selects = kinds.some(
    (node) =>
      picksOut(node.key) ||
      answer.some(({ tag }) => tag === 'JJS') ||
      /^\p{Lu}/u.test(textOf([node])) ||
      node.children[0]?.tag === 'RBS',
  );
  const isMistagged = answer.some(
    ({ key, tag, previous }) =>
      tag === 'JJR' ||
      (tag === 'CC' && key !== 'and') ||
      (tag === 'VBN' && answer.length === 1) ||
      (tag === 'VBG' && (noun.role === 'obj' || previous?.tag === 'NN')) ||
      (/^(?:VB[PZD]?|RB|IN)$/.test(usualTagsOf(key)[0] ?? '') && !key.endsWith('ed') && !key.endsWith('ly')),
  );
  if (
    isMistagged ||
    /^\p{Lu}/u.test(noun.text) ||
    answer.length > 4 ||
    (selects && (!isDefinite || (noun.parent !== undefined && isShare(noun.parent)))) ||
    (childOf(noun, 'conj') && !isDefinite)
  )
    return drafts;
  // "Home plate" and "pit road" are names of things, and not kinds of plate or road.
  if (!continuation && noun.tag === 'NN' && answer.every(isNoun) && !selects && !/^an?$/.test(modifiers[0].key))
    return drafts;
  return [...drafts, ...ask(selects && isDefinite ? 'which' : 'what kind of', head, answer, noun, hasOf ? 0.6 : 0.82)];
}

/** "What does the town have a long history of?" */
function ofQuestions({ head: noun, rest, tail, clause }: Frame): Draft[] {
  const whole = childrenAfter(noun).find((child) => child.role === 'nmod' && firstOf(child) === noun.next);
  if (!whole || keysOf(prepositionOf(whole)) !== 'of' || !mentionOf(noun) || childOf(noun, 'conj')) return [];
  if (kindOf(whole) === 'time' || whole.tag === 'CD' || isName(noun) || tail.length > 0) return [];
  const relation = { clause, about: noun, head: whole, trust: clause.trust * (noun.role === 'obl' ? 0.7 : 0.82) };
  return draft([whoOrWhat(whole), rest, bareNounPhrase(noun), 'of'], answerPhraseOf(whole), relation);
}

/** "How old is she?", from "she is 61 years old" or "she, 61 years old". */
function measureQuestions(adjective: Node, clauses: readonly Clause[]): Draft[] {
  const unit = adjective.previous;
  if (!isDimension(adjective.key) || unit?.previous?.tag !== 'CD' || !isNoun(unit)) return [];
  const clause = clauses.find((each) => each.predicate === adjective && !isNominalPredicate(each));
  const noun =
    clause?.subject ?? (adjective.parent && adjective.parent.token < adjective.token ? adjective.parent : undefined);
  if (!noun) return [];
  return draft(
    ['how', adjective, clause?.operator ?? copulaFor(noun), mentionOf(noun)],
    stretch(firstOf(unit.previous), unit),
    { about: noun, head: unit, trust: 0.9 },
  );
}

/** Questions about what modifies each noun. */
export function nounQuestions(nodes: readonly Node[], clauses: readonly Clause[], frames: readonly Frame[]): Draft[] {
  return nodes.flatMap((node) => {
    if (!isNoun(node) || node.role === 'compound' || node.role === 'flat') return measureQuestions(node, clauses);
    return [
      ...(isName(node)
        ? nameQuestions(node)
        : premodifierQuestions(
            node,
            nodes.some((other) => other !== node && other.key === node.key),
            continuationOf(node, clauses, frames),
          )),
      ...frames.filter(({ head }) => head === node).flatMap(ofQuestions),
      ...appositionQuestions(node),
    ];
  });
}
