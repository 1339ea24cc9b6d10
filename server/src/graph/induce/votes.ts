import { looksPast } from '../../text/forms';
import type { Parse } from '../../language/model';
import type { Sentence } from '../../text/sentence';
import { indicesOf, spansOf } from '../../text/tokens';
import { isContent, type Word } from '../../text/words';
import { parsedArguments } from './grammar';
import type { Mention } from './mentions';
import { nodeFinder } from './nodes';
import { headPhrase, isVerb, type Phrase } from './phrases';

/** One answer's vote that some nodes are an argument of another. */
export interface Vote {
  mention: Mention;
  predicate: number;
  /** Ascending, and without the nodes that the question has too. */
  argument: number[];
  /** A pair has about one vote, shared among its judges' answers and its question's likely predicates. */
  weight: number;
  /** All the nodes of the question. */
  asked: readonly number[];
  /**
   * How the predicate ranks among the question's nodes. It is `inverted` where the answer holds the predicate and the
   * question the argument, as in "What did the crew do? - painted the hull".
   */
  kind: 'likeliest' | 'possible' | 'inverted';
}

// These constants were chosen by span F1 in `npm run evaluate -- graphs`. See docs/evaluation.md.

/** How much likelier a verb is than another node of the question to be its predicate. */
const VERB_ODDS = 1.5;
/** "When", "where" and "why" nearly always ask about the verb. */
const CIRCUMSTANCE_ODDS = 15;
/** The object of a preposition, or a modifier of another of the question's words. */
const DEPENDENT_ODDS = 0.74;
const MODIFIER = /^(?:amod|compound|flat|nummod|\w+:unmarked)$/;
/** "Who invested?" shows that "investments" is a predicate, which the noun alone does not. */
const NOMINALISATION_ODDS = 3;
const NOMINALISATION_WEIGHT = 1.5;
/** The parse makes the answer an argument of this node. */
const PARSED_ODDS = 4.2;
/** The share of a vote that goes to an inverted reading. See `Vote.kind`. */
const INVERTED_WEIGHT = 0.9;
/** How many of a question's nodes are tried as its predicate. It bounds the work on long questions. */
export const MOST_PREDICATES = 4;

interface Candidate {
  node: number;
  odds: number;
  isNominalisation: boolean;
  asVerb: boolean;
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
  const verbOdds = /^(?:when|where|why)$/.test(words.at(0)?.key ?? '') ? CIRCUMSTANCE_ODDS : VERB_ODDS;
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
    const nounOdds = isNominalisation ? NOMINALISATION_ODDS : afterPreposition || isModifier ? DEPENDENT_ODDS : 1;
    // "What fell?" shows that "fell" is a verb, whatever the tagger makes of the sentence.
    const asVerb = phrases[node].isVerb || (at === 1 && /^wh(?:o|at)$/.test(words[0].key) && looksPast(word.key));
    candidates.set(node, { node, odds: asVerb ? verbOdds : nounOdds, isNominalisation, asVerb });
  });
  return [...candidates.values()];
}

type VoteShare = Pick<Vote, 'predicate' | 'argument' | 'weight' | 'kind'>;

/** Shares one vote among the question's nodes, by their odds, the parse and their nearness to the answer. */
function sharesOf(
  argument: number[],
  candidates: readonly Candidate[],
  governs: (node: number) => boolean,
): VoteShare[] {
  const distanceOf = (node: number): number =>
    Math.min(Math.abs(node - argument[0]), Math.abs(node - argument[argument.length - 1]));
  const likeliest = candidates
    .map(({ node, odds, isNominalisation }) => ({
      node,
      odds: (odds * (governs(node) ? PARSED_ODDS : 1)) / distanceOf(node),
      isNominalisation,
    }))
    .sort((a, b) => b.odds - a.odds)
    .slice(0, MOST_PREDICATES);
  const total = likeliest.reduce((sum, { odds }) => sum + odds, 0);
  return likeliest.map(({ node, odds, isNominalisation }, rank) => ({
    predicate: node,
    argument,
    weight: (odds / total) * (isNominalisation ? NOMINALISATION_WEIGHT : 1),
    kind: rank === 0 ? 'likeliest' : 'possible',
  }));
}

/** Every judged answer votes, so that answers on which people agree weigh most. */
export function votesOf(
  sentence: Sentence,
  parse: Parse,
  phrases: readonly Phrase[],
  mentions: readonly Mention[],
): Vote[] {
  const nodesOf = nodeFinder(phrases.map(({ core }) => core));
  const governed = phrases.map(({ head }) => nodesOf(parsedArguments(parse, head).map((argument) => argument.head)));
  const votes: Vote[] = [];
  for (const mention of mentions) {
    const candidates = candidatesOf(mention, sentence, parse, phrases, nodesOf);
    if (candidates.length === 0) continue;
    const asked = candidates.map(({ node }) => node);
    for (const answer of mention.answers) {
      const answered = nodesOf(answer);
      const told = answered.filter((node) => !asked.includes(node));
      const argument = told.length > 0 ? told : answered;
      if (argument.length === 0) continue;
      const others = told.length > 0 ? candidates : candidates.filter(({ node }) => !answered.includes(node));
      const head = headPhrase(parse, phrases, argument);
      const shares = sharesOf(argument, others, (node) => governed[node].includes(head));
      if (phrases[head].isVerb && !candidates.some(({ asVerb }) => asVerb)) {
        const runs = spansOf(others.map(({ node }) => node)).map(indicesOf);
        for (const run of runs)
          shares.push({ predicate: head, argument: run, weight: INVERTED_WEIGHT / runs.length, kind: 'inverted' });
      }
      for (const { predicate, argument, weight, kind } of shares) {
        votes.push({ mention, predicate, argument, weight: weight / mention.answers.length, kind, asked });
      }
    }
  }
  return votes;
}
