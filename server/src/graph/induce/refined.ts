import type { ParsedSentence } from '../../language/model';
import { connectingEdges } from './connect';
import { Evidence } from './evidence';
import type { Mention } from './mentions';
import { withHaveAligned } from './main-have';
import { misleadingIn } from './misleading';
import { headedNames, withNameHeads } from './names';
import { type Phrase, phrasesOf } from './phrases';
import { type Induction, type Statement, statementsOf } from './placement';
import { propositionsOf, scoredNodes } from './predicates';
import { GraphScorer } from './graph-score';
import { bestGraph } from './search';
import { withStatedEdges } from './stated-edges';
import { Structure, withEdge } from './structure';
import { type Vote, votesOf } from './votes';

/** The search is slow past this many nodes, so a longer sentence is taken in stretches. The corpus's most is 43. */
const MOST_NODES_SEARCHED = 100;

/** What each pair states about some nodes. The likeliest predicate is the one with most of the pair's votes. */
function votedStatements(
  phrases: readonly Phrase[],
  mentions: readonly Mention[],
  votes: readonly Vote[],
): Statement[] {
  const weights = new Map(mentions.map((mention) => [mention, new Float64Array(phrases.length)]));
  for (const { mention, predicate, weight } of votes) weights.get(mention)![predicate] += weight;
  return statementsOf(phrases, mentions, (mention) => {
    const own = weights.get(mention)!;
    return (a, b) => own[b] - own[a];
  });
}

/** Adds the edges among one stretch of the nodes, whose first is at `start` in the structure. */
function addStretch(structure: Structure, start: number, evidence: Evidence, statements: readonly Statement[]): void {
  const add = (from: number, to: number): void => structure.add({ from: start + from, to: start + to });
  const scorer = new GraphScorer(evidence);
  const stated = withStatedEdges(bestGraph(evidence, scorer), statements, evidence, scorer);
  const isMisleading = misleadingIn(stated, statements, evidence);
  const children = stated.map((own, from) => own.filter((to) => !isMisleading(from, to)));
  children.forEach((own, from) => own.forEach((to) => add(from, to)));
  const areApart = (a: number, b: number): boolean => !structure.connects(start + a, start + b);
  const joining = connectingEdges(evidence, areApart).map((edge) => ({
    ...edge,
    score: scorer.scoreOf(withEdge(children, edge)),
  }));
  for (const { from, to } of joining.sort((a, b) => b.score - a.score)) {
    if (areApart(from, to) && !isMisleading(from, to)) add(from, to);
  }
}

/** Finds the structure that best explains all the answers at once, with the parser settling what they leave open. */
export function refinedMethod(sentence: ParsedSentence, written: readonly Mention[]): Induction {
  const mentions = withHaveAligned(sentence, written);
  const names = headedNames(sentence.parse, mentions);
  const parse = withNameHeads(sentence.parse, names);
  const phrases = phrasesOf(sentence, parse, names, mentions);
  const cores = phrases.map(({ core }) => core);
  const spans = phrases.map(({ span }) => span);
  const nodes = scoredNodes(spans, propositionsOf(cores, mentions));
  return {
    nodes,
    induceStructure: () => {
      const structure = new Structure(nodes);
      const length = Math.ceil(phrases.length / Math.ceil(phrases.length / MOST_NODES_SEARCHED));
      const votes = votesOf(sentence, parse, phrases, mentions);
      const statements = votedStatements(phrases, mentions, votes);
      for (let start = 0; start < phrases.length; start += length) {
        const stretch = phrases.slice(start, start + length);
        const isWhole = length === phrases.length;
        const own = isWhole ? votes : votesOf(sentence, parse, stretch, mentions);
        const stated = isWhole ? statements : votedStatements(stretch, mentions, own);
        addStretch(structure, start, new Evidence(parse, stretch, mentions, own), stated);
      }
      return { structure, statements };
    },
  };
}
