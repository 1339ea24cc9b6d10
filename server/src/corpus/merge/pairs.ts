import { questionKey } from '../../format/links';
import { type Judgement, newPair, type Pair } from '../../format/model';
import { printPairLine } from '../../format/print';
import { isConflictNote, noteConflict } from '../notes';
import { isFilled } from '../opinions';
import { unite } from '../order';
import { isSamePerson } from '../people';
import { answersKey } from '../sheet-keys';
import { absorbVerdicts, matchBy, matchPairs, type MergedBatch, type PairCopy, relinked } from './batch';
import { reopened, repeatsItself } from './displaced';
import { forgetSheets, type PairPrint, printOf, type RecordedPair } from './record';

// The three-way merge of a batch: the writer's file against the corpus, given what the last merge saw of both.
// Whichever side changed wins, and only a change on both sides is a conflict.

/** One pair as the last merge, the corpus and the writer's file have it. */
interface Versions {
  base?: RecordedPair;
  corpus?: PairCopy;
  work?: PairCopy;
}

type Side = 'corpus' | 'work';
type Part = keyof PairPrint;

/** A pair with its old answer under other words is that pair reworded. */
function matchRecorded(
  pairs: readonly PairCopy[],
  recorded: readonly RecordedPair[],
  side: Side,
): Map<PairCopy, RecordedPair> {
  const wordings = [...Array(Math.max(0, ...pairs.map(({ prints }) => prints.length))).keys()];
  const keys = ([['question', 'answers'], ['question'], ['answers']] as Part[][]).flatMap((parts) => {
    const keyOf = (print: PairPrint | undefined): string | undefined =>
      print && parts.map((part) => print[part]).join();
    return wordings.map((at): [(pair: PairCopy) => string | undefined, (base: RecordedPair) => string | undefined] => [
      ({ prints }) => keyOf(prints[at]),
      (base) => keyOf(base[side]),
    ]);
  });
  return matchBy(pairs, recorded, ...keys);
}

/** In the writer's order, and then the pairs that only the corpus has. */
function versionsOf(
  corpus: readonly PairCopy[],
  work: readonly PairCopy[],
  recorded: readonly RecordedPair[],
): Versions[] {
  const partners = matchPairs(work, corpus);
  const bases = new Map<PairCopy, RecordedPair>(matchRecorded(corpus, recorded, 'corpus'));
  const taken = new Set([...partners.values()].map((pair) => bases.get(pair)));
  const [ownWork, matched] = [work.filter((pair) => !partners.has(pair)), new Set(partners.values())];
  for (const [pair, base] of matchRecorded(
    ownWork,
    recorded.filter((one) => !taken.has(one)),
    'work',
  ))
    bases.set(pair, base);
  const ownCorpus = corpus.filter((pair) => !matched.has(pair));
  const rows = work.map((pair): Versions => {
    const partner =
      partners.get(pair) ?? ownCorpus.find((other) => bases.has(other) && bases.get(other) === bases.get(pair));
    return { work: pair, corpus: partner, base: bases.get(partner ?? pair) };
  });
  const used = new Set(rows.map((row) => row.corpus));
  return [
    ...rows,
    ...corpus.filter((pair) => !used.has(pair)).map((pair) => ({ corpus: pair, base: bases.get(pair) })),
  ];
}

function hasChanged(versions: Versions, side: Side, ...parts: Part[]): boolean {
  const [pair, base] = [versions[side], versions.base?.[side]];
  return !pair || !base || parts.some((part) => !pair.prints.some((print) => print[part] === base[part]));
}

function flag(pair: Pair, note: string): void {
  noteConflict(pair.comments, note);
}

/** A pair that both sides have. The result is the corpus's object, changed. */
function mergeBoth(versions: Required<Pick<Versions, Side>> & Versions, { displaced, record }: MergedBatch): PairCopy {
  const { corpus: pair, work, base } = versions;
  const before = { ...pair, comments: [] };
  const isReworded =
    questionKey(work.question) !== questionKey(pair.question) && hasChanged(versions, 'work', 'question');
  const isAnsweredAnew =
    answersKey(work.answers) !== answersKey(pair.answers) && hasChanged(versions, 'work', 'answers');
  const collides =
    (isReworded && hasChanged(versions, 'corpus', 'question')) ||
    (isAnsweredAnew && pair.answers.length > 0 && hasChanged(versions, 'corpus', 'answers'));
  // A change by the writer is their answer to an earlier conflict.
  if (isReworded || isAnsweredAnew) pair.comments = pair.comments.filter((comment) => !isConflictNote(comment));
  if (collides) flag(pair, `the corpus had ${printPairLine(pair.question, pair.answers)}`);
  if (isAnsweredAnew) pair.answers = work.answers;
  if (isReworded) {
    displaced.add(before);
    Object.assign(pair, { question: work.question, judgements: [], ruling: undefined });
  } else if (isAnsweredAnew && before.answers.length > 0) {
    displaced.add(newPair(pair.question, before.answers, { ruling: pair.ruling }));
    pair.ruling &&= reopened(pair.ruling);
  }
  // Spacing, capitals and the question mark are the writer's to mend, unless the lead has done so.
  if (questionKey(work.question) === questionKey(pair.question) && !pair.question.endsWith('?'))
    pair.question = work.question;
  if (isReworded || isAnsweredAnew) displaced.restore(pair, record);

  const isOnlyWriters = base?.work?.tags === base?.corpus?.tags && !hasChanged(versions, 'corpus', 'tags');
  if (hasChanged(versions, 'work', 'tags')) {
    pair.tags = isOnlyWriters ? work.tags : unite([pair.tags, work.tags]);
    pair.allowed = isOnlyWriters ? work.allowed : unite([pair.allowed, work.allowed]);
  }
  // A split leaves rulings in the task files, and the corpus has the later word on those.
  const ruling = !pair.ruling && hasChanged(versions, 'work', 'ruling') ? work.ruling : undefined;
  absorbVerdicts(pair, { ...work, ruling });
  return Object.assign(pair, { number: work.number });
}

function mergePair(versions: Versions, batch: MergedBatch): PairCopy | undefined {
  const { base, corpus, work } = versions;
  if (corpus && work) return mergeBoth({ base, corpus, work }, batch);
  if (work) {
    if (base && !hasChanged(versions, 'work', 'question', 'answers')) return undefined;
    if (base?.corpus) flag(work, 'the corpus had deleted this pair, and its writer has changed it');
    // Its judgements were deleted with it.
    if (base) forgetSheets(batch.record, work.prints);
    batch.displaced.restore(work, batch.record);
    return work;
  }
  // Files that name no writer may be by different people, so one of them cannot delete another's pair.
  if (!corpus || !base?.work || batch.writer === undefined) return corpus;
  if (!hasChanged(versions, 'corpus', 'question', 'answers')) return void batch.displaced.add(corpus);
  flag(corpus, 'its writer has deleted this pair, and the corpus had changed it');
  return corpus;
}

/** When a duplicate goes, the copy that stays takes the verdicts that were about the question itself. */
function keepVerdicts(kept: Pair, removed: Pair): void {
  const isOpen = (judgement: Judgement | undefined): boolean =>
    !isFilled(judgement) || repeatsItself(judgement, kept.question);
  for (const judgement of removed.judgements.filter((one) => !isOpen(one))) {
    const at = kept.judgements.findIndex(({ judge }) => isSamePerson(judge, judgement.judge));
    if (isOpen(kept.judgements[at])) kept.judgements[at < 0 ? kept.judgements.length : at] = judgement;
  }
  if (isOpen(kept.ruling) && !isOpen(removed.ruling) && answersKey(kept.answers) === answersKey(removed.answers))
    kept.ruling = removed.ruling;
}

/**
 * Merges the writer's pairs into a batch that holds the corpus's. Returns a function for the record's pairs, to be
 * called once the sheets are merged too.
 */
export function mergePairs(batch: MergedBatch, work: readonly PairCopy[] | undefined): () => RecordedPair[] {
  const corpus = batch.pairs;
  // With no record, the corpus is taken to be as the last merge left it, so the task file is its writer's latest word.
  const recorded = batch.isUnrecorded
    ? corpus.map(({ prints }) => ({ work: prints[0], corpus: prints[0] }))
    : batch.record.pairs;
  if (!work) {
    const bases = matchRecorded(corpus, recorded, 'corpus');
    for (const [pair, base] of bases) if (base.work) batch.aliases.set(base.work.question, pair);
    // Until the writer's file is seen, an edit to the corpus is still one that it has not met.
    return () =>
      recorded.map((base) => {
        const pair = corpus.find((one) => bases.get(one) === base);
        return pair && !hasChanged({ base, corpus: pair }, 'corpus', 'question', 'answers')
          ? { ...base, corpus: printOf(pair) }
          : base;
      });
  }
  // A file that names no writer speaks only for the questions that it has.
  const isOwn = (base: RecordedPair): boolean =>
    batch.writer !== undefined ||
    (!batch.isUnrecorded && work.some(({ prints }) => prints.some(({ question }) => question === base.work?.question)));
  const rows = versionsOf(corpus, work, recorded.filter(isOwn));
  const before = corpus.map((pair) => ({ ...pair }));
  const merged = rows.map((row) => mergePair(row, batch));
  batch.pairs = merged.filter((pair) => pair !== undefined);
  rows.forEach(({ corpus: old, work: own }, at) => {
    const namesakes =
      old && !merged[at]
        ? batch.pairs.filter(({ question }) => questionKey(question) === questionKey(old.question))
        : [];
    if (old && namesakes.length === 1) keepVerdicts(namesakes[0], old);
    if (own && merged[at]) batch.aliases.set(own.prints[0].question, merged[at]);
  });
  const successors = new Map(before.map((old, at) => [old, corpus[at]]));
  for (const pair of batch.pairs) {
    pair.judgements = pair.judgements.map((judgement) => relinked(judgement, before, batch.pairs, successors));
    pair.ruling &&= relinked(pair.ruling, before, batch.pairs, successors);
  }
  return () =>
    rows.flatMap(({ work: own }, at) =>
      own || merged[at] ? { work: own?.prints[0], corpus: merged[at] && printOf(merged[at]) } : [],
    );
}
