import type { Sentence } from '../../text/sentence';
import { groupBy } from '../../figures';
import { questionKey } from '../../format/links';
import { type Judgement, newBatch, newBlock, newPair, type Pair } from '../../format/model';
import { parseBlock } from '../../format/parse';
import { printBlock } from '../../format/print';
import { DISPLACED } from '../notes';
import { isFilled } from '../opinions';
import { byText } from '../order';
import { isSamePerson } from '../people';
import { answersKey } from '../sheet-keys';
import { ageOfVerdict, type MergeRecord } from './record';

// A merge deletes nothing. What a newer version takes the place of stays above its batch, as pairs in comments.

export function readDisplaced(sentence: Sentence, comments: readonly string[]): Pair[] {
  const lines = comments.filter((comment) => comment.startsWith(DISPLACED)).map((line) => line.slice(DISPLACED.length));
  return lines.length === 0 ? [] : parseBlock([...printBlock(newBlock(sentence, { id: 'displaced' })), ...lines]).pairs;
}

/** An empty `>>` line: the pair waits for the adjudicator again, whatever its validators say. */
export function reopened({ judge }: Judgement): Judgement {
  return { judge, verdict: 'pending', answers: [], comments: [] };
}

/** "This repeats the other copy of itself" says nothing once there is only one. */
export function repeatsItself({ link }: Judgement, question: string): boolean {
  return link !== undefined && questionKey(link.replace(/\[\d+\]$/, '')) === questionKey(question);
}

export class Displaced {
  /** How many pairs, answers, judgements and rulings this merge has added. */
  added = 0;

  constructor(
    private readonly sentence: Sentence,
    public pairs: Pair[],
  ) {}

  private linesOf(pair: Pair): string[] {
    const batches = [newBatch({ pairs: [{ ...pair, number: undefined }] })];
    return printBlock(newBlock({ ...this.sentence, text: '' }, { batches }));
  }

  print(): string[] {
    const lines = this.pairs.map((pair) => this.linesOf(pair).join('\n'));
    return [...new Set(lines)].sort(byText).flatMap((text) => text.split('\n').map((line) => DISPLACED + line));
  }

  add(pair: Pair): void {
    const judgements = pair.judgements.filter(isFilled);
    if (pair.answers.length + judgements.length + pair.comments.length === 0 && !pair.ruling) return;
    this.pairs.push({ ...pair, judgements });
    this.added++;
  }

  private asking(question: string): Pair[] {
    return this.pairs.filter((pair) => questionKey(pair.question) === questionKey(question));
  }

  /** Keeps a judgement that has no place among the pairs, once. */
  addJudgement(question: string, judgement: Judgement): void {
    const known = this.asking(question);
    const isSame = (other: Judgement): boolean =>
      isSamePerson(other.judge, judgement.judge) &&
      other.verdict === judgement.verdict &&
      answersKey(other.answers) === answersKey(judgement.answers);
    if (!isFilled(judgement) || known.some(({ judgements }) => judgements.some(isSame))) return;
    const home = known.find(({ judgements }) => !judgements.some(({ judge }) => isSamePerson(judge, judgement.judge)));
    if (home) home.judgements.push(judgement);
    else this.pairs.push(newPair(question, [], { judgements: [judgement] }));
    this.added++;
  }

  /** A question that comes back brings its verdicts with it, so that deleting a pair cannot clear a rejection. */
  restore(pair: Pair, record: MergeRecord): void {
    const isSameAnswer = (old: Pair): boolean => answersKey(old.answers) === answersKey(pair.answers);
    const rankOf = (old: Pair): number => (isSameAnswer(old) ? 0 : old.answers.length > 0 ? 1 : 2);
    const olds = this.asking(pair.question).sort((a, b) => rankOf(a) - rankOf(b));
    const said = olds.flatMap(({ judgements }) => judgements).filter((one) => !repeatsItself(one, pair.question));
    const ageOf = (judgement: Judgement): number => ageOfVerdict(record, pair.question, judgement);
    for (const [judge, own] of groupBy(said, (judgement) => judgement.judge)) {
      if (!pair.judgements.some((other) => isSamePerson(other.judge, judge)))
        pair.judgements.push(own.sort((a, b) => ageOf(a) - ageOf(b))[0]);
    }
    for (const old of olds) {
      old.judgements = old.judgements.filter((judgement) => !pair.judgements.includes(judgement));
      if (old.ruling && isSameAnswer(old) && !isFilled(pair.ruling))
        [pair.ruling, old.ruling] = [old.ruling, undefined];
      else if (old.ruling) pair.ruling ??= reopened(old.ruling);
      if (isSameAnswer(old)) pair.comments = [...new Set([...old.comments.splice(0), ...pair.comments])];
      const isEmpty = old.judgements.length + old.comments.length === 0 && !old.ruling && rankOf(old) !== 1;
      if (isEmpty) this.pairs = this.pairs.filter((other) => other !== old);
    }
  }
}
