import type { Parse } from '../english/parser';
import type { Sentence } from '../english/sentence';
import { isContent, type Word } from '../english/words';
import type { Mention } from './mentions';
import { nodeFinder } from './nodes';
import { isVerb, type Phrase } from './phrases';

/** One answer's say that its nodes are an argument of a node in the question. */
export interface Vote {
  mention: Mention;
  predicate: number;
  /** Ascending, and without the nodes that the question gave away. */
  argument: number[];
  /** A pair has about one vote, shared among its judges' answers and its question's likely predicates. */
  weight: number;
  /** All the nodes of the question. */
  asked: ReadonlySet<number>;
  /** No other node of the question is likelier to be the predicate. */
  isLikeliest: boolean;
  isWriters: boolean;
}

// How much likelier than another node of the question each of these is to be its predicate.
const VERB_ODDS = 3;
/** The object of a preposition, or a modifier of another of the question's words. */
const DEPENDENT_ODDS = 1 / 3;
const MODIFIER = /^(?:amod|compound|flat|nummod|\w+:unmarked)$/;
/** "Who invested?" shows that "investments" is a predicate, which the noun alone does not. */
const NOMINALISATION_WEIGHT = 2;
const MOST_PREDICATES = 4;

interface Candidate {
  node: number;
  odds: number;
  isNominalisation: boolean;
}

const singular = ({ key }: Word): string => key.replace(/s$/, '');

/** The nodes that a question names, with how its wording bears on each one's being the predicate. */
function candidatesOf(
  { words, aligned }: Mention,
  sentence: Sentence,
  parse: Parse,
  phrases: readonly Phrase[],
  nodesOf: (tokens: readonly number[]) => number[],
): Candidate[] {
  const candidates = new Map<number, Candidate>();
  let afterPreposition = false;
  words.forEach((word, at) => {
    const token = aligned[at];
    const isNominal = token >= 0 && isContent(word) && !isVerb(parse, token);
    if (word.wordClass === 'preposition') afterPreposition = !/^(?:kind|type|sort)s?$/.test(words[at - 1]?.key ?? '');
    else if (!isNominal && word.wordClass !== 'determiner') afterPreposition = false;
    const node = nodesOf([token]).at(0);
    if (node === undefined) return;
    const isNominalisation = isNominal && singular(word) !== singular(sentence.words[token]);
    const head = parse.heads[phrases[node].head];
    const isModifier = isNominal && MODIFIER.test(parse.relations[phrases[node].head]) && aligned.includes(head);
    const odds =
      phrases[node].isVerb || isNominalisation ? VERB_ODDS : afterPreposition || isModifier ? DEPENDENT_ODDS : 1;
    candidates.set(node, { node, odds, isNominalisation });
  });
  return [...candidates.values()];
}

/** Every judged answer votes, so that answers on which people agree weigh most. */
export function votesOf(
  sentence: Sentence,
  parse: Parse,
  phrases: readonly Phrase[],
  mentions: readonly Mention[],
): Vote[] {
  const nodesOf = nodeFinder(phrases.map(({ core }) => core));
  return mentions.flatMap((mention) => {
    const candidates = candidatesOf(mention, sentence, parse, phrases, nodesOf);
    if (candidates.length === 0) return [];
    const asked = new Set(candidates.map(({ node }) => node));
    return mention.answers.flatMap((answer, at): Vote[] => {
      const answered = nodesOf(answer);
      const told = answered.filter((node) => !asked.has(node));
      const argument = told.length > 0 ? told : answered;
      if (argument.length === 0) return [];
      const distanceOf = (node: number): number =>
        Math.min(Math.abs(node - argument[0]), Math.abs(node - argument[argument.length - 1]));
      const likeliest = candidates
        .filter(({ node }) => argument === told || !answered.includes(node))
        .map((candidate) => ({ ...candidate, odds: candidate.odds / distanceOf(candidate.node) }))
        .sort((a, b) => b.odds - a.odds)
        .slice(0, MOST_PREDICATES);
      const total = mention.answers.length * likeliest.reduce((sum, { odds }) => sum + odds, 0);
      return likeliest.map(({ node, odds, isNominalisation }, rank) => {
        const weight = (odds / total) * (isNominalisation ? NOMINALISATION_WEIGHT : 1);
        return { mention, predicate: node, argument, weight, asked, isLikeliest: rank === 0, isWriters: at === 0 };
      });
    });
  });
}
