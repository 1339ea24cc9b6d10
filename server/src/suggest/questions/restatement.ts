import { parseSentence } from '../../english/parser';
import type { Sentence } from '../../english/sentence';
import { headOf } from '../../english/tree';
import type { Settings } from '../../settings';
import { suggestAnswers } from '../answers';
import type { SuggestedPair } from '../pairs';
import { type Analysis, analyse, analyseNodes } from './analysis';
import { isBe } from './auxiliaries';
import type { Clause } from './clauses';
import type { Draft } from './draft';
import { whoOrWhat } from './kinds';
import { formsOf, locate } from './locate';
import { childOf, firstOf, isName, isNoun, isVerb, lastOf, type Node, questionOf, stretch, tokensOf } from './nodes';
import { bareNounPhrase, keysOf, prepositionOf } from './phrases';
import { affirmed, afterSubject, type Statement } from './statement';
import { parseStatement } from './statement-parse';
import { supportFor } from './support';
import type { Term } from './terms';

const LEAST_GUESS = 0.2;
const LEAST_SUPPORT = 0.2;
/** What is left of a pair's score when there is a reason to doubt it. */
const DOUBT = 0.55;

/** The doer and the thing done to, in either voice. */
function rolesOf({ subject, predicate, isPassive }: Clause): (Node | undefined)[] {
  const agent = predicate.children.find((child) => keysOf(prepositionOf(child)) === 'by');
  return isPassive ? [agent, subject] : [subject, predicate.children.findLast(({ role }) => role === 'obj')];
}

/** For each role that both clauses fill with a noun, whether it is the same one. */
function compareRoles(stated: Clause, actual: Clause, terms: readonly Term[]): boolean[] {
  return rolesOf(stated).flatMap((role, at) => {
    const other = rolesOf(actual)[at];
    if (!role || !other || !isNoun(role) || !isNoun(other)) return [];
    const phrase = stretch(firstOf(other), lastOf(other));
    return [formsOf(bareNounPhrase(role), terms).some((form) => phrase.includes(form))];
  });
}

/** How far the sentence says what a statement does: 0 if it gives the verb other roles, and less than 1 if it gives the roles another verb. */
function truthOf(stated: Clause | undefined, clauses: readonly Clause[], terms: readonly Term[]): number {
  if (!stated || !isVerb(stated.predicate)) return 1;
  const verb = formsOf([stated.predicate], terms).at(0);
  const actual = clauses.find(({ predicate }) => predicate === verb);
  if (actual) return compareRoles(stated, actual, terms).includes(false) ? 0 : 1;
  const hasRival = !verb && clauses.some((clause) => compareRoles(stated, clause, terms).filter(Boolean).length === 2);
  return hasRival ? DOUBT * DOUBT : 1;
}

/** The sentence decides between "did" and "did not". */
function withTruePolarity(sentence: Sentence, said: Statement): Statement {
  const words = said.predicate.filter((part) => typeof part !== 'string');
  const [actual] = words.flatMap(({ source }) =>
    analyse(sentence).clauses.filter(({ predicate }) => predicate === source),
  );
  const mayDeny = sentence.words.some(({ key }) => /^(?:not|n't|never|no)$/.test(key));
  const isDenied = (actual as Clause | undefined)?.isNegated ?? (said.isNegated && mayDeny);
  return isDenied ? { ...said, isNegated: !words.some(({ key }) => key === 'never') } : affirmed(said);
}

/** The question for the subject. It needs no parse, so it keeps every word that the writer typed. */
function subjectDraft(said: Statement, { nodes }: Analysis, terms: readonly Term[]): Draft {
  const [answer, named] = [nodes.slice(0, said.subject.length), nodes.slice(said.subject.length)];
  const head = answer.find(({ parent }) => !parent || !answer.includes(parent)) ?? answer[0];
  const about = head.parent ?? head;
  const isRole = isBe(said.operator) && isNoun(about) && !isName(about) && !childOf(about, 'case');
  const [fullest = head] = formsOf([head], terms).filter(isName);
  const opening = isRole && whoOrWhat(about) === 'who' ? 'who' : whoOrWhat(fullest, !isBe(said.operator));
  return { question: questionOf([opening, ...afterSubject(said)]), named, answer, about, head, trust: 1 };
}

/** A question that comes with no answer, with the ranker's. */
export function guessedPair(sentence: Sentence, question: string, settings: Settings): SuggestedPair[] {
  const best = suggestAnswers(sentence, question, settings).at(0);
  return best && best.score >= LEAST_GUESS ? [{ question, tokens: best.tokens, score: 0.5 + 0.4 * best.score }] : [];
}

/** "Did they close it?" does not say who or what "they" are, so the answer that is found chooses the question word. */
function pronounPair(
  sentence: Sentence,
  { question, head: pronoun, named }: Draft,
  terms: readonly Term[],
  settings: Settings,
): SuggestedPair[] {
  // With no verb of the sentence, as in "Was it morning?", "it" stands for nothing.
  if (pronoun.key === 'it' && !formsOf(named, terms).some((form) => isVerb(form) || childOf(form, 'cop'))) return [];
  return guessedPair(sentence, question, settings).flatMap((pair) => {
    const head = analyse(sentence).nodes[headOf(parseSentence(sentence), pair.tokens)];
    const opening = whoOrWhat(head, true) === 'who' ? 'Who' : 'What';
    if (/^(?:s?he|him|her)$/.test(pronoun.key) && whoOrWhat(head) !== 'who') return [];
    const worth = isNoun(head) ? 1 : head.tag === 'PRP' && head.key !== 'it' ? 0.7 : 0;
    return worth > 0
      ? [{ ...pair, question: question.replace(/^Wh(?:o|at)\b/, opening), score: pair.score * worth }]
      : [];
  });
}

/** Pairs in the writer's own words: the grammar's questions about a statement, answered from the sentence. */
export function restatedPairs(
  sentence: Sentence,
  typed: Statement,
  terms: readonly Term[],
  settings: Settings,
): SuggestedPair[] {
  const [{ key, source }] = typed.subject;
  // "Can you name…" is about the reader, and "Was there…" has no subject to ask for.
  if (key === 'there' || (key === 'you' && !source)) return [];
  const said = withTruePolarity(sentence, typed);
  const analysis = analyseNodes(parseStatement(said));
  const first = subjectDraft(said, analysis, terms);
  const clauses = analysis.clauses.filter(({ predicate }) => first.named.includes(predicate));
  const truth = truthOf(clauses.at(0), analyse(sentence).clauses, terms);
  const others = analysis.drafts.filter(
    ({ head, about }) => head !== first.head && (first.named.includes(about) || about === first.head),
  );
  const drafts = truth === 0 ? [] : first.named.some(({ isContent }) => isContent) ? [first, ...others] : others;
  return drafts.flatMap((draft) => {
    const { question, head, about } = draft;
    if (/^(?:PRP$|DT$)/.test(head.tag) || /^(?:some|any)(?:one|body|thing)$/.test(head.key))
      return pronounPair(sentence, draft, terms, settings);
    const tokens = tokensOf(locate(sentence, draft, terms) ?? []);
    if (tokens.length === 0) return [];
    const asked = { question, head: headOf(parseSentence(sentence), tokens) };
    const isBorneOut =
      formsOf([first.about], terms).length > 0 || supportFor(sentence, asked, settings) > LEAST_SUPPORT;
    const rank =
      draft === first ? 1 : clauses.some(({ predicate }) => predicate === about || predicate === head) ? 0.9 : 0.6;
    return [{ question, tokens, score: draft.trust * rank * truth * (isBorneOut ? 1 : DOUBT) }];
  });
}
