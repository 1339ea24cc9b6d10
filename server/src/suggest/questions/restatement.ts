import { formsIn } from '../../english/align';
import { parseSentence } from '../../english/parser';
import { occurrences, type Sentence } from '../../english/sentence';
import { headOf } from '../../english/tree';
import { wordOf } from '../../english/words';
import type { Settings } from '../../settings';
import { suggestAnswers } from '../answers';
import type { SuggestedPair } from '../pairs';
import { analyse, analyseNodes } from './analysis';
import { type Clause, isBe } from './clauses';
import type { Draft } from './draft';
import { whoOrWhat } from './kinds';
import {
  childOf,
  firstOf,
  isName,
  isNoun,
  isVerb,
  lastOf,
  type Node,
  questionOf,
  stretch,
  textOf,
  tokensOf,
} from './nodes';
import { answerPhraseOf, bareNounPhrase, prepositionOf, wholePhraseOf } from './phrases';
import { afterSubject, parseStatement, type Statement } from './statement';
import { supportFor } from './support';
import type { Term } from './terms';

const LEAST_GUESS = 0.2;
const LEAST_SUPPORT = 0.2;
const LONGEST_VERB_PHRASE = 12;
/** The words that the sentence's phrase may have beyond the writer's. */
const MOST_ADDED = 2;

/** The sentence's clause for the statement's main verb or adjective. */
function clauseFor(sentence: Sentence, said: Statement, terms: readonly Term[]): Clause | undefined {
  const sources = terms.filter((term) => !said.subject.includes(term)).map(({ source }) => source);
  const { clauses } = analyse(sentence);
  return sources.flatMap((source) => clauses.filter(({ predicate }) => predicate === source)).at(0);
}

/** Whether the sentence has someone or something else in the place of a phrase of the statement. */
function differs(sentence: Sentence, stated: Node | undefined, actual: Node | undefined): boolean {
  if (!stated || !actual || !isNoun(stated) || !isNoun(actual)) return false;
  const phrase = tokensOf(stretch(firstOf(actual), lastOf(actual)));
  const forms = bareNounPhrase(stated).flatMap(({ text, isContent }) =>
    isContent ? formsIn(sentence, wordOf(text)) : [],
  );
  return !forms.some(({ token }) => phrase.includes(token));
}

function roles({ subject, predicate, isPassive }: Clause): (Node | undefined)[] {
  const agent = predicate.children.find((child) => prepositionOf(child)[0]?.key === 'by');
  return isPassive ? [agent, subject] : [subject, childOf(predicate, 'obj')];
}

/** The stretch of the sentence that has a phrase's words, with at most a few more among them. */
function copyOf(sentence: Sentence, phrase: readonly Node[], sources: readonly Node[]): Node[] | undefined {
  const tokens = tokensOf(sources);
  const exact = occurrences(sentence, textOf(phrase)).find(([start, end]) =>
    tokens.some((token) => start <= token && token < end),
  );
  const [start, end] = exact ?? [Math.min(...tokens), Math.max(...tokens) + 1];
  const isClose = sources.length > 1 && phrase[0].role !== 'case' && end - start <= phrase.length + MOST_ADDED;
  return exact || isClose ? analyse(sentence).nodes.slice(start, end) : undefined;
}

/** The sentence's own phrase for the answer to a draft about the statement. */
function locate(sentence: Sentence, { answer, head, named }: Draft, terms: readonly Term[]): Node[] | undefined {
  const sourceOf = (node: Node): Node[] =>
    terms.flatMap(({ key, source }) => (key === node.key && node.isContent && source ? [source] : [])).slice(0, 1);
  const found = sourceOf(head).at(0);
  // "Teacher" is aligned with "teaches", but one cannot answer for the other.
  if (!found || !wordOf(found.text).stems.some((stem) => wordOf(head.text).stems.includes(stem))) return undefined;
  if (found.key !== head.key && isVerb(found) !== isVerb(head)) return undefined;
  const source = found.role === 'flat' && head.role !== 'flat' ? (found.parent ?? found) : found;
  const copied = copyOf(sentence, answer, answer.flatMap(sourceOf));
  if (isVerb(head))
    return copied && copied.length > 1
      ? copied
      : wholePhraseOf(source, LONGEST_VERB_PHRASE)?.filter(({ token }) => token >= source.token);
  if (
    !/^(?:nsubj|i?obj|obl|nmod|root)$/.test(head.role) ||
    /^(?:compound|amod)$/.test(source.role) ||
    head.tag.startsWith('JJ') ||
    isVerb(source)
  )
    return copied ?? [found];
  const isNamed = ({ key, isContent }: Node): boolean => isContent && named.some((node) => node.key === key);
  const phrase = [answerPhraseOf(source), bareNounPhrase(source)].find(
    (nodes) => nodes && !nodes.some(isNamed) && (!copied || Math.abs(nodes.length - copied.length) <= MOST_ADDED),
  );
  if (answer[0].role !== 'case') return phrase && phrase.length >= (copied?.length ?? 0) ? phrase : (copied ?? [found]);
  const preposition = prepositionOf(source);
  return copied ?? (phrase && preposition.length > 0 ? [...preposition, ...phrase] : undefined);
}

/** The ranker's answer to a question that comes with none. */
export function guessedPair(sentence: Sentence, question: string, settings: Settings): SuggestedPair[] {
  const best = suggestAnswers(sentence, question, settings).at(0);
  return best && best.score >= LEAST_GUESS ? [{ question, tokens: best.tokens, score: 0.5 + 0.4 * best.score }] : [];
}

/**
 * Pairs in the writer's own words: the grammar's questions about the statement, answered from the sentence. The sentence
 * decides between "did" and "did not". There are none if it contradicts the statement.
 */
export function restatedPairs(
  sentence: Sentence,
  typed: Statement,
  terms: readonly Term[],
  settings: Settings,
): SuggestedPair[] {
  const actual = clauseFor(sentence, typed, terms);
  const isDenied = actual
    ? actual.isNegated
    : typed.isNegated && sentence.words.some(({ key }) => /^(?:not|n't|never|no)$/.test(key));
  const said = { ...typed, isNegated: isDenied && !terms.some(({ key }) => key === 'never') };
  const { nodes, clauses, drafts } = analyseNodes(parseStatement(said));
  const stated = clauses.find(({ predicate }) => predicate.token > said.subject.length);
  if (
    actual &&
    stated &&
    isVerb(stated.predicate) &&
    roles(stated).some((role, at) => differs(sentence, role, roles(actual)[at]))
  )
    return [];
  const subject =
    nodes.find(
      ({ token, parent }) => token < said.subject.length && (parent?.token ?? Infinity) >= said.subject.length,
    ) ?? nodes[0];
  const sentenceSubject = terms.find(({ key }) => key === subject.key)?.source;
  const predicate = stated?.predicate ?? nodes[said.subject.length];
  const isRole = isBe(said.operator) && isNoun(predicate) && whoOrWhat(predicate) === 'who';
  const opening = isRole
    ? 'who'
    : whoOrWhat(sentenceSubject && isName(sentenceSubject) ? sentenceSubject : subject, !isBe(said.operator));
  // The question for the subject needs no parse, so it keeps every word that the writer typed.
  const first: Draft = {
    question: questionOf([opening, ...afterSubject(said)]),
    named: nodes.slice(said.subject.length),
    answer: nodes.slice(0, said.subject.length),
    about: predicate,
    head: subject,
    trust: 1,
  };
  const isEmpty =
    subject.key === 'there' || (subject.key === 'it' && !actual) || !first.named.some(({ isContent }) => isContent);
  return [
    ...(isEmpty ? [] : [first]),
    ...drafts.filter(
      ({ head, about }) => head !== subject && (about.token >= said.subject.length || about === subject),
    ),
  ].flatMap((draft) => {
    const isMain =
      draft === first || clauses.some((clause) => draft.about === clause.predicate || draft.head === clause.predicate);
    const answer = locate(sentence, draft, terms);
    if (!answer)
      return (isMain && draft.head.tag === 'PRP') || /^(?:some|any)/.test(draft.head.key)
        ? pronounPair(sentence, draft, settings)
        : [];
    const head = headOf(parseSentence(sentence), tokensOf(answer));
    const isBorneOut = supportFor(sentence, { question: draft.question, head }, settings) > LEAST_SUPPORT;
    const score = draft.trust * (draft === first ? 1 : isMain ? 0.9 : 0.6) * (isBorneOut ? 1 : 0.6);
    return [{ question: draft.question, tokens: tokensOf(answer), score }];
  });
}

/** "Did they close it?" does not say who or what "they" are, so the answer that is found chooses the question word. */
function pronounPair(sentence: Sentence, { question }: Draft, settings: Settings): SuggestedPair[] {
  return guessedPair(sentence, question, settings).flatMap((pair) => {
    const head = analyse(sentence).nodes[headOf(parseSentence(sentence), pair.tokens)];
    const opening = whoOrWhat(head, true) === 'who' ? 'Who' : 'What';
    return isNoun(head) ? [{ ...pair, question: question.replace(/^Wh(?:o|at)\b/, opening) }] : [];
  });
}
