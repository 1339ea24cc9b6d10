import { AUXILIARIES } from '../../text/function-words';
import { fold } from '../../text/fold';
import { tokensText } from '../../text/sentence';
import { sentenceOfPenn } from '../../exchange/penn';
import type { Arc, SrlSentence } from '../../exchange/srl';
import type { Block, Pair } from '../../format/model';
import { type Mention, mentionsOf } from '../../graph/induce/mentions';
import type { Checkpoint } from '../../job';
import { type Findings, type MissedRelation, type Recall, roleGroup } from './model';
import { ownTokens, type Shared } from './shared-sentences';

/** Section 4.4's filters: the relations that are within QAMR's scope. */
function isInScope({ resource, predicate, argument, role }: Arc, tokens: readonly string[]): boolean {
  if (resource === 'QA-SRL') return true;
  const isAuxiliary = (token: number): boolean => AUXILIARIES.has(fold(tokens[token]));
  if (isAuxiliary(predicate) || argument.every(isAuxiliary) || /^R-|-DIS$/.test(role)) return false;
  return resource === 'PropBank' || !(argument.includes(predicate) || role === 'Support');
}

/** An arc in the file's own tokens, without punctuation, and the pairs aligned to it. */
interface Relation {
  arc: Arc;
  predicate: number[];
  argument: Set<number>;
  pairs: Pair[];
}

function relativeOverlap(tokens: ReadonlySet<number>, argument: ReadonlySet<number>): number {
  let both = 0;
  for (const token of tokens) if (argument.has(token)) both++;
  return both / (tokens.size + argument.size - both || 1);
}

/** Gives a pair to the relation whose argument is most like its answer, of those whose predicate is in its question. */
function align({ pair, aligned, answers }: Mention, relations: readonly Relation[], words: ReadonlySet<number>): void {
  const answer = new Set(answers.flat().filter((token) => words.has(token)));
  let [best, mostOverlap]: [Relation | undefined, number] = [undefined, 0];
  for (const relation of relations) {
    if (!relation.predicate.some((token) => aligned.includes(token))) continue;
    const overlap = relativeOverlap(answer, relation.argument);
    if (overlap > mostOverlap) [best, mostOverlap] = [relation, overlap];
  }
  best?.pairs.push(pair);
}

/** For each group of target words, each writer's pairs. */
function groupsOf(block: Block): Set<Pair>[][] {
  const groups = new Map<string, Map<string | undefined, Set<Pair>>>();
  for (const { targets, writer, pairs } of block.batches) {
    const key = targets.map(({ tokens }) => tokens).join(' ');
    const writers = groups.get(key) ?? new Map<string | undefined, Set<Pair>>();
    groups.set(key, writers.set(writer, new Set([...(writers.get(writer) ?? []), ...pairs])));
  }
  return [...groups.values()].map((writers) => [...writers.values()]);
}

/** The chance that `sampled` writers drawn from each group hold one of the pairs. It is exact, so needs no seed. */
function chanceOfFinding(pairs: readonly Pair[], groups: readonly Set<Pair>[][], sampled: number): number {
  let missing = 1;
  for (const writers of groups) {
    const without = writers.filter((written) => !pairs.some((pair) => written.has(pair))).length;
    for (let drawn = 0; drawn < Math.min(sampled, writers.length); drawn++) {
      missing *= Math.max(0, without - drawn) / (writers.length - drawn);
    }
  }
  return 1 - missing;
}

const MOST_WRITERS_ON_A_CURVE = 20;

function count(recall: Recall, { arc, pairs }: Relation, groups: readonly Set<Pair>[][]): void {
  const role = roleGroup(arc.role);
  let tally = recall.roles.find((known) => known.role === role);
  if (!tally) recall.roles.push((tally = { role, relations: 0, found: 0 }));
  for (const counts of [recall, tally]) {
    counts.relations++;
    if (pairs.length > 0) counts.found++;
  }
  recall.curve = recall.curve.map((sum, at) => sum + chanceOfFinding(pairs, groups, at + 1));
}

/** Section 4.4: how many of each resource's relations some pair stands for. */
export async function srlRecall(shared: readonly Shared<SrlSentence>[], checkpoint: Checkpoint): Promise<Findings> {
  const groups = shared.map(({ block }) => groupsOf(block));
  const mostWriters = groups.flat().reduce((most, writers) => Math.max(most, writers.length), 1);
  const recalls = new Map<string, Recall>();
  const missed: MissedRelation[] = [];
  for (const [at, { block, place, reference }] of shared.entries()) {
    const { sentence } = block;
    const own = ownTokens(sentence, reference.tokens);
    const words = new Set(own.flat());
    const mentions = mentionsOf(block);
    for (const resource of new Set(reference.arcs.map((arc) => arc.resource))) {
      const curve = Array<number>(Math.min(mostWriters, MOST_WRITERS_ON_A_CURVE)).fill(0);
      const recall = recalls.get(resource) ?? {
        resource,
        relations: 0,
        found: 0,
        recall: 0,
        filteredOut: 0,
        curve,
        roles: [],
      };
      recalls.set(resource, recall);
      const arcs = reference.arcs.filter((arc) => arc.resource === resource);
      const relations = arcs
        .filter((arc) => isInScope(arc, reference.tokens))
        .map((arc): Relation => {
          const argument = new Set(arc.argument.flatMap((token) => own[token]));
          return { arc, predicate: own[arc.predicate], argument, pairs: [] };
        });
      recall.filteredOut += arcs.length - relations.length;
      for (const mention of mentions) align(mention, relations, words);
      for (const relation of relations) {
        count(recall, relation, groups[at]);
        if (relation.pairs.length > 0) continue;
        const { predicate, role, argument } = relation.arc;
        const written = sentenceOfPenn(reference.tokens);
        missed.push({
          ...place,
          predicate: tokensText(written, [predicate]),
          role,
          argument: tokensText(written, argument),
        });
      }
    }
    await checkpoint(at, shared.length);
  }
  return { recalls: [...recalls.values()].map(asShares), agreements: [], missed };
}

function asShares(sums: Recall): Recall {
  const share = (sum: number): number => sum / (sums.relations || 1);
  const roles = sums.roles.sort((a, b) => b.relations - a.relations);
  return { ...sums, recall: share(sums.found), curve: sums.curve.map(share), roles };
}
