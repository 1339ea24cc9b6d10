import { type LanguageModel, parsed, type ParsedSentence } from '../../language/model';
import { induceGraph } from '../../graph/induce/induce';
import type { GraphMethod } from '../../graph/model';
import type { Checkpoint } from '../../job';
import type { Agreement, Findings, MissedRelation } from './model';
import type { Shared } from './shared-sentences';
import { bestMapping, tripleCount } from './smatch';
import { type WordGraph, wordGraphOfQamr } from './word-graph';

/** Sums over sentences, so that each item counts alike. */
class Tally {
  private matched = 0;
  private own = 0;
  private reference = 0;

  constructor(private readonly measure: string) {}

  add(matched: number, own: number, reference: number): void {
    this.matched += matched;
    this.own += own;
    this.reference += reference;
  }

  agreement(): Agreement {
    const { measure, matched, own, reference } = this;
    const share = (of: number): number => (of > 0 ? matched / of : 0);
    return { measure, precision: share(own), recall: share(reference), f1: share((own + reference) / 2) };
  }
}

/** The positions of the reference's items that are left once each own item has taken one like it. */
function unmatched(own: readonly string[], reference: readonly string[]): number[] {
  const spare = new Map<string, number>();
  for (const item of own) spare.set(item, (spare.get(item) ?? 0) + 1);
  return [...reference.keys()].filter((at) => {
    const count = spare.get(reference[at]) ?? 0;
    spare.set(reference[at], count - 1);
    return count <= 0;
  });
}

function relationsOf({ concepts, edges }: WordGraph): string[] {
  return edges.map(([from, to]) => `${concepts[from]}\n${concepts[to]}`);
}

/** Section 4.3: how far the file's graphs agree with the reference's. */
export async function graphAgreement<Reference>(
  shared: readonly Shared<Reference>[],
  referenceGraph: (reference: Reference, sentence: ParsedSentence) => WordGraph | Promise<WordGraph>,
  method: GraphMethod,
  model: LanguageModel,
  checkpoint: Checkpoint,
): Promise<Findings> {
  const tallies = ['Concept agreement', 'Unlabelled Smatch', 'Relation agreement'].map((name) => new Tally(name));
  const [concepts, smatch, relations] = tallies;
  const missed: MissedRelation[] = [];
  for (const [at, { block, place, reference }] of shared.entries()) {
    const sentence = await parsed(model, block.sentence);
    const own = wordGraphOfQamr(sentence, await induceGraph(block, method, model));
    const other = await referenceGraph(reference, sentence);
    const sharedConcepts = other.concepts.length - unmatched(own.concepts, other.concepts).length;
    concepts.add(sharedConcepts, own.concepts.length, other.concepts.length);
    smatch.add(bestMapping(own, other).matched, tripleCount(own), tripleCount(other));
    const lacking = unmatched(relationsOf(own), relationsOf(other)).map((edge) => other.edges[edge]);
    relations.add(other.edges.length - lacking.length, own.edges.length, other.edges.length);
    for (const [from, to] of lacking) {
      missed.push({ ...place, predicate: other.words[from], role: '', argument: other.words[to] });
    }
    await checkpoint(at, shared.length);
  }
  return { recalls: [], agreements: tallies.map((tally) => tally.agreement()), missed };
}
