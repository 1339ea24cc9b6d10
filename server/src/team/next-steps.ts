import { counted } from '../figures';
import { pairsOf } from '../format/model';
import type { CorpusSentence } from '../corpus/corpus';
import type { FileLine } from '../corpus/files';
import { hasConflict } from '../corpus/notes';
import { needsLead, statusOf } from '../corpus/status';
import type { Standing } from './standings';

/** Something for the lead to do, or to wait for. */
export type Step = { text: string } & (
  { kind: 'validate' | 'merge' | 'export' | 'wait' } | { kind: 'adjudicate' | 'open'; at: FileLine }
);

/** Works out what the lead does next, as a corpus goes by. */
export class NextSteps {
  private readonly counts = { unasked: 0, unmerged: 0, disputes: 0, conflicts: 0, accepted: 0 };
  private dispute?: FileLine;
  private conflict?: FileLine;

  async *noting(corpus: AsyncIterable<CorpusSentence>): AsyncGenerator<CorpusSentence> {
    const { counts } = this;
    for await (const sentence of corpus) {
      const { block, conflicts, at } = sentence;
      const pairs = pairsOf(block);
      counts.unasked += block.batches
        .flatMap((batch) => (batch.writer === undefined ? [] : batch.pairs))
        .filter((pair) => pair.judgements.length === 0 && statusOf(pair) === 'unjudged').length;
      counts.accepted += pairs.filter((pair) => statusOf(pair) === 'accepted').length;
      // The lead works in the corpus, so what is not there yet waits for a merge.
      if (sentence.isUnmerged()) counts.unmerged++;
      else {
        const disputes = hasConflict(block) ? 0 : pairs.filter(needsLead).length;
        const others = conflicts.length > 0 && !pairs.some(hasConflict);
        counts.disputes += disputes;
        if (disputes > 0) this.dispute ??= at;
        if (others) [counts.conflicts, this.conflict] = [counts.conflicts + 1, this.conflict ?? conflicts[0]];
      }
      yield sentence;
    }
  }

  list(people: readonly Standing[]): Step[] {
    const { unasked, unmerged, disputes, conflicts, accepted } = this.counts;
    const steps: Step[] = [];
    if (unmerged > 0) steps.push({ kind: 'merge', text: `Merge the new work on ${counted(unmerged, 'sentence')}.` });
    if (this.conflict) {
      const { file, line } = this.conflict;
      steps.push({
        kind: 'open',
        at: { file, line },
        text: `Settle the conflicts on ${counted(conflicts, 'sentence')}.`,
      });
    }
    if (this.dispute)
      steps.push({ kind: 'adjudicate', at: this.dispute, text: `Rule on ${counted(disputes, 'pair')}.` });
    if (unasked > 0) steps.push({ kind: 'validate', text: `Send ${counted(unasked, 'pair')} to validators.` });
    for (const { name, batches, writtenBatches, pendingJudgements } of people) {
      const left = batches - writtenBatches;
      if (left > 0) {
        const text = `Wait for ${name} to write ${left.toLocaleString('en')} more ${left === 1 ? 'batch' : 'batches'}.`;
        steps.push({ kind: 'wait', text });
      }
      if (pendingJudgements > 0)
        steps.push({ kind: 'wait', text: `Wait for ${name} to judge ${counted(pendingJudgements, 'more question')}.` });
    }
    if (steps.length === 0 && accepted > 0)
      steps.push({ kind: 'export', text: `Export the ${counted(accepted, 'accepted pair')}.` });
    return steps;
  }
}
