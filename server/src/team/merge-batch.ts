import { sentenceOf } from '../english/sentence';
import { questionKey } from '../format/links';
import { type Batch, newBlock, type Pair } from '../format/model';
import { printAnswers, printBlock } from '../format/print';
import type { WrittenBatch, WrittenPair } from '../format/syntax';
import { type Conflict, keepNote, noteOf, reconcile, relinked } from './conflicts';
import { byQuestion, matchInOrder, meaningOf } from './identity';
import { isFilled } from './opinions';
import { byText, unite } from './order';
import type { Place } from './sources';

/** A batch as one file has it. Its place is its block's. */
export interface BatchCopy extends Place {
  batch: WrittenBatch;
}

/** What a merge learns besides its result. */
export interface Ledger {
  conflicts: Conflict[];
  /** Where each merged pair is written, in the fullest file that has it. */
  places: Map<Pair, Place>;
}

/** An earlier merge comes before its inputs, which is what makes merging again change nothing. */
function fullestFirst(copies: readonly BatchCopy[]): BatchCopy[] {
  return copies
    .map((copy) => ({
      copy,
      judged: copy.batch.pairs.flatMap(({ judgements, ruling }) => [...judgements, ruling]).filter(isFilled).length,
      text: printBlock(newBlock(sentenceOf(''), { batches: [copy.batch] })).join('\n'),
    }))
    .sort(
      (a, b) =>
        b.judged - a.judged ||
        b.text.length - a.text.length ||
        byText(a.text, b.text) ||
        byText(a.copy.file, b.copy.file),
    )
    .map(({ copy }) => copy);
}

/** A pair is known by its question and, if any copy repeats that question, by its answer too. */
function signatureAmong(copies: readonly BatchCopy[]): (pair: Pair) => string {
  const repeated = new Set(
    copies.flatMap(({ batch }) => [...byQuestion(batch.pairs)].flatMap(([key, same]) => (same.length > 1 ? key : []))),
  );
  return ({ question, answers }) => {
    const key = questionKey(question);
    return repeated.has(key) ? `${key}\n${meaningOf(answers)}` : key;
  };
}

function absorb(merged: Pair, other: Pair, report: (message: string) => void): void {
  merged.comments = unite([merged.comments, other.comments]);
  merged.tags = unite([merged.tags, other.tags]);
  merged.allowed = unite([merged.allowed, other.allowed]);
  merged.target ??= other.target;
  if (merged.answers.length === 0) merged.answers = other.answers;
  else if (other.answers.length > 0 && meaningOf(other.answers) !== meaningOf(merged.answers)) {
    const [stands, noted] = [merged, other].map(({ answers }) => printAnswers(answers));
    keepNote(merged.comments, noteOf(`another version has the answer ${noted}`));
    report(
      `The answer to "${merged.question}" has two versions. "${stands}" stands, and "${noted}" is kept as a comment. To change that, correct the answer in each file.`,
    );
  }
  const unmatched = [...merged.judgements];
  for (const judgement of other.judgements) {
    const known = unmatched.findIndex(({ judge }) => judge === judgement.judge);
    if (known < 0) merged.judgements.push(judgement);
    else {
      const [own] = unmatched.splice(known, 1);
      merged.judgements[merged.judgements.indexOf(own)] = reconcile(merged, [own, judgement], 'judgement', report);
    }
  }
  if (other.ruling) {
    merged.ruling = merged.ruling ? reconcile(merged, [merged.ruling, other.ruling], 'ruling', report) : other.ruling;
  }
}

/** One batch from its copies. No file says which is newer, so every pair of every copy stays. */
export function mergeBatch(copies: readonly BatchCopy[], { conflicts, places }: Ledger): Batch {
  const started = copies.filter(({ batch }) => batch.pairs.length > 0);
  const [fullest = copies[0], ...others] = started.length > 1 ? fullestFirst(started) : started;
  const adopt = ({ file, line }: BatchCopy, pair: WrittenPair, changes?: Partial<Pair>): Pair => {
    const own = { ...pair, comments: [...pair.comments], judgements: [...pair.judgements], ...changes };
    places.set(own, { file, line: line + pair.line });
    return own;
  };
  const pairs = fullest.batch.pairs.map((pair) => adopt(fullest, pair));
  const signatureOf = signatureAmong(others.length > 0 ? started : []);

  for (const copy of others) {
    const { file, line, batch } = copy;
    const matches = matchInOrder(batch.pairs, pairs, signatureOf);
    const matched = new Set(matches.values());
    for (const { question } of pairs.filter((pair) => !matched.has(pair))) {
      const message = `Another version of this batch also has "${question}". It is kept.`;
      conflicts.push({ file, line: line + (batch.header ?? batch.pairs[0]).line, message });
    }
    for (const pair of batch.pairs.filter((own) => !matches.has(own))) {
      pairs.push(adopt(copy, pair, { number: undefined, judgements: [] }));
      matches.set(pair, pairs[pairs.length - 1]);
    }
    for (const [pair, merged] of matches) {
      const judgements = pair.judgements.map((judgement) => relinked(judgement, batch.pairs, pairs, matches));
      absorb(merged, { ...pair, judgements }, (message) => conflicts.push({ file, line: line + pair.line, message }));
    }
  }
  const { writer, targets } = fullest.batch;
  return { writer, targets, pairs, comments: unite(copies.map(({ batch }) => batch.comments)) };
}
