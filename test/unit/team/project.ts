import assert from 'node:assert/strict';
import fc from 'fast-check';
import { pairsOf } from '../../../server/src/format/model';
import { printAnswers, printVerdict } from '../../../server/src/format/print';
import type { TextFile } from '../../../server/src/job';
import { blocksOf } from '../../support/blocks';
import { service } from '../../support/service';
import { file, merged } from './support';

// A team's project, played on real files and on a reference that knows which pair is which.

const SENTENCE = 'The weel is old but we go on to a big mill by my town';
const WORDS = SENTENCE.split(' ');
const SPANS = [1, 2, 3, 4, 5, 6].flatMap((size) =>
  WORDS.slice(size - 1).map((_, at) => WORDS.slice(at, at + size).join(' ')),
);
const WRITERS = ['ana', 'ben'];
const VALIDATORS = ['chi', 'dee'];
const INVALID = '!invalid';
const corrected = (text: string) => text.replaceAll('weel', 'wheel');
const uncorrected = (text: string) => text.replaceAll('wheel', 'weel');

interface Version {
  question: string;
  answer: string;
  /** The line stands twice, until its file is next saved. */
  isTwice?: boolean;
}

interface Tracked {
  writer: string;
  /** In the writer's file now, and when a merge last read that. */
  written?: Version;
  writtenThen?: Version;
  /** In the corpus now, and after that merge. */
  held?: Version;
  heldThen?: Version;
  /** What the writer's file had before its last change. */
  undone?: Version;
  hasConflict?: boolean;
}

const MOVES = [
  ...['write', 'write', 'writeTwice', 'save', 'remove', 'reword', 'answer', 'undo', 'correct', 'respell'],
  ...['handOut', 'handOut', 'judge', 'judge', 'judge', 'rethink'],
  ...['rule', 'rule', 'leadAnswers', 'leadRemoves', 'settle', 'merge', 'merge', 'mergeSome', 'mergeStale'],
] as const;
export type Move = [name: (typeof MOVES)[number], choice: number];

const FIRST_ROUND = ['write', 'write', 'writeTwice', 'write', 'handOut', 'judge', 'judge', 'merge'] as const;

/** The moves of a first round, and then any. */
export const anyMoves: fc.Arbitrary<Move[]> = fc
  .tuple(
    fc.tuple(...FIRST_ROUND.map((name) => fc.tuple(fc.constant(name), fc.nat(999)))),
    fc.array(fc.tuple(fc.constantFrom(...MOVES), fc.nat(999)), { maxLength: 40, size: 'max' }),
  )
  .map((moves) => moves.flat());

const pick = <Item>(items: readonly Item[], choice: number): Item | undefined => items[choice % items.length];
const differs = (a?: Version, b?: Version) => a?.question !== b?.question || a?.answer !== b?.answer;
const linesOf = ({ question }: Version) =>
  new RegExp(`^(?:# conflict.*\n)*${question.replace('?', '\\?')} - .*\n(?: .*\n)*`, 'm');

export class Project {
  corpus?: TextFile;
  private readonly pairs: Tracked[] = [];
  private readonly sheets: TextFile[] = [];
  private readonly correctors = new Set<string>();
  private readonly capitalised = new Set<string>();
  /** Each version of a task file that a merge has read. */
  private readonly history: TextFile[] = [];
  /** For each question, what each validator has been merged as saying. An empty verdict is still to come. */
  private readonly verdicts = new Map<string, Map<string, string>>();
  /** For each question, the ruling on each answer that it has had. */
  private readonly rulings = new Map<string, Map<string, string>>();
  private readonly pay = new Map<string, number>();
  private isCorrected = false;
  private made = 0;

  get files(): TextFile[] {
    return [...WRITERS.map((writer) => this.taskOf(writer)), ...this.sheets];
  }

  private taskOf(writer: string): TextFile {
    const lines = this.pairs.flatMap(({ written, ...pair }) =>
      written && pair.writer === writer
        ? Array(written.isTwice ? 2 : 1).fill(`${written.question} - ${written.answer}`)
        : [],
    );
    const name = this.capitalised.has(writer) ? writer[0].toUpperCase() + writer.slice(1) : writer;
    const task = file(
      writer,
      '# id = mill',
      `${SENTENCE}.`,
      `@${name}: ${writer === 'ana' ? 'weel' : 'mill'}`,
      ...lines,
    );
    return this.correctors.has(writer) ? { ...task, text: corrected(task.text) } : task;
  }

  private fresh(): Version {
    return { question: `What is thing ${++this.made}?`, answer: SPANS[this.made] };
  }

  private rewrite(choice: number, change: (old: Version) => Version | undefined) {
    const pair = pick(
      this.pairs.filter(({ written }) => written),
      choice,
    );
    if (!pair) return;
    const old = { ...pair.written!, isTwice: false };
    const next = change(old);
    // With both of its halves new, a pair is another pair.
    const then = pair.writtenThen;
    const isAnother = next && then && next.question !== then.question && next.answer !== then.answer;
    if (isAnother) this.pairs.push({ writer: pair.writer, written: next });
    Object.assign(pair, isAnother ? { written: undefined, undone: undefined } : { written: next, undone: old });
  }

  private editCorpus(choice: number, edit: (lines: string, pair: Tracked, held: Version) => string) {
    const pair = pick(
      this.pairs.filter(({ held }) => held && !held.isTwice),
      choice,
    );
    if (pair)
      this.corpus!.text = this.corpus!.text.replace(linesOf(pair.held!), (lines) => edit(lines, pair, pair.held!));
  }

  private fill(choice: number, line: RegExp) {
    const sheet = pick(
      this.sheets.filter(({ text }) => text.match(line)),
      choice,
    );
    if (!sheet) return;
    const asked = new Set<string>();
    sheet.text = sheet.text.replace(line, (_, question: string, start: string) => {
      const verdict =
        (choice >> asked.size) % 4 === 3 ? INVALID : sheet.text.includes('wheel') ? corrected(SENTENCE) : SENTENCE;
      const isRepeat = asked.has(question);
      asked.add(question);
      return `${question}\n${start} ${isRepeat ? `!redundant ${question}[1]` : verdict}`;
    });
  }

  async play([name, choice]: Move): Promise<void> {
    const writer = pick(WRITERS, choice)!;
    if (name === 'write' || name === 'writeTwice')
      this.pairs.push({ writer, written: { ...this.fresh(), isTwice: name === 'writeTwice' } });
    if (name === 'save') this.rewrite(choice, (old) => old);
    if (name === 'remove') this.rewrite(choice, () => undefined);
    if (name === 'reword') this.rewrite(choice, (old) => ({ ...old, question: this.fresh().question }));
    if (name === 'answer') this.rewrite(choice, (old) => ({ ...old, answer: this.fresh().answer }));
    if (name === 'undo') {
      const pair = pick(
        this.pairs.filter(({ undone }) => undone),
        choice,
      );
      if (pair) [pair.written, pair.undone] = [pair.undone, undefined];
    }
    if (name === 'correct') this.correctors.add(writer);
    if (name === 'respell') this.capitalised.add(writer);
    if (name === 'handOut') await this.handOut();
    if (name === 'judge') this.fill(choice, /^(.*)\n( {2}> \w+:)$/gm);
    if (name === 'rethink') this.fill(choice, /^(.*)\n( {2}> \w+:) .*$/gm);
    if (name === 'rule')
      this.editCorpus(choice, (lines, _, { question, answer }) => {
        const ruling = choice % 3 === 0 ? 'town' : INVALID;
        this.rulings.set(question, (this.rulings.get(question) ?? new Map()).set(answer, ruling));
        return `${lines.replace(/^ {2}>>.*\n/m, '')}  >> lead: ${ruling}\n`;
      });
    if (name === 'leadAnswers')
      this.editCorpus(choice, (lines, pair, held) => {
        if (this.rulings.has(held.question)) return lines;
        pair.held = { ...held, answer: this.fresh().answer };
        const answer = this.isCorrected ? corrected(pair.held.answer) : pair.held.answer;
        return lines.replace(/^(What.* - ).*/m, `$1${answer}`);
      });
    if (name === 'leadRemoves')
      this.editCorpus(choice, (lines, pair, { question }) => {
        if (this.rulings.has(question)) return lines;
        Object.assign(pair, { held: undefined, hasConflict: false });
        this.verdicts.delete(question);
        return '';
      });
    if (name === 'settle' && this.corpus) {
      this.corpus.text = this.corpus.text.replace(/^# conflict.*\n/gm, '');
      for (const pair of this.pairs) pair.hasConflict = false;
    }
    if (name === 'merge') await this.merge(this.files, choice);
    if (name === 'mergeSome')
      await this.merge(
        this.files.filter((_, at) => (choice >> at) % 2),
        choice,
      );
    if (name === 'mergeStale') await this.merge(this.files, choice, pick(this.history, choice));
  }

  private async handOut() {
    if (this.corpus) await this.merge(this.files, 0);
    const files = [...this.files, ...(this.corpus ? [this.corpus] : [])];
    const made = await service.validate({ files, validators: VALIDATORS, perBatch: 2 }).catch(({ message }) => {
      assert.match(message, /already has|no finished pairs/);
      return { files: [] };
    });
    this.sheets.push(...made.files!);
  }

  /** Whichever side has changed wins. If both have, it is a conflict, and the version that still exists is shown. */
  private expectMerge(pair: Tracked) {
    const { written, writtenThen, held, heldThen } = pair;
    const byLead = differs(held, heldThen);
    if (differs(written, writtenThen)) {
      if (!written)
        Object.assign(pair, held && byLead ? { hasConflict: true } : { held: undefined, hasConflict: false });
      else if (!held) Object.assign(pair, { held: written, hasConflict: byLead });
      else {
        const isAnsweredAnew = written.answer !== writtenThen?.answer;
        pair.held = { ...written, answer: isAnsweredAnew ? written.answer : held.answer };
        pair.hasConflict = isAnsweredAnew && byLead;
      }
    }
    if (pair.held) pair.held = { ...pair.held, isTwice: written?.isTwice };
    Object.assign(pair, { writtenThen: written, heldThen: pair.held });
    // What is left of it is the lead's own pair.
    if (!written && pair.held) pair.undone = undefined;
  }

  private async merge(given: TextFile[], choice: number, stale?: TextFile) {
    const tasks = given.filter(({ name }) => WRITERS.includes(name));
    const pairsIn = ({ text }: TextFile) => text.split('\n').slice(3).sort().join();
    // Nothing tells an old copy from a file that has gone back to an old version.
    const hasGoneBack = (task: TextFile) => {
      const own = this.history.filter(({ name }) => name === task.name).map(pairsIn);
      return !task.text.includes(' - ') || (own.includes(pairsIn(task)) && own.at(-1) !== pairsIn(task));
    };
    const old = stale && !hasGoneBack(this.taskOf(stale.name)) ? [{ ...stale, name: 'old copy' }] : [];
    const files = [...given, ...old, ...(this.corpus ? [this.corpus] : [])];
    const turn = choice % files.length;
    const { corpus, conflicts } = await merged(...files.slice(turn), ...files.slice(0, turn));
    assert.equal((await merged(...files.toReversed())).corpus.text, corpus.text, 'the order of the files');
    assert.equal((await merged(corpus, ...given, ...old)).corpus.text, corpus.text, 'merging again');

    const before = this.pairs.flatMap(({ held }) => held ?? []);
    for (const pair of this.pairs) if (tasks.some(({ name }) => name === pair.writer)) this.expectMerge(pair);
    this.isCorrected ||= tasks.some(({ name }) => this.correctors.has(name));
    this.history.push(...tasks);
    for (const { text } of given) {
      for (const [, question, judge, verdict] of text.matchAll(/^(.*)\n {2}> (\w+): ?(?! |!redundant)(.*)$/gm)) {
        const own = this.verdicts.get(question) ?? new Map<string, string>();
        if (verdict || !own.has(judge)) this.verdicts.set(question, own.set(judge, uncorrected(verdict)));
      }
    }
    this.corpus = corpus;
    for (const { question, answer } of before)
      assert.ok(uncorrected(corpus.text).includes(`${question} - ${answer}`), `lost ${question} - ${answer}`);
    assert.equal(
      conflicts.length > 0,
      this.pairs.some(({ hasConflict }) => hasConflict),
      corpus.text,
    );
    await this.compare(corpus);
  }

  private async compare(corpus: TextFile) {
    const [block, ...doubles] = blocksOf(corpus.text);
    assert.deepEqual(doubles, []);
    assert.equal(block.sentence.text.includes('wheel'), this.isCorrected);
    const gold: string[] = [];
    const actual = pairsOf(block);
    const expected = this.pairs.filter(({ held }) => held);
    assert.deepEqual(
      actual.map(({ question, answers }) => uncorrected(`${question} - ${printAnswers(answers)}`)).sort(),
      expected.flatMap(({ held }) => Array(held!.isTwice ? 2 : 1).fill(`${held!.question} - ${held!.answer}`)).sort(),
    );
    for (const { held, hasConflict } of expected) {
      const { question, answer } = held!;
      const pair = actual.find((one) => one.question === question)!;
      const said = pair.judgements.map((one) => [one.judge, uncorrected(printVerdict(one))] as const);
      const made = [...(this.verdicts.get(question) ?? [])].filter(([, verdict]) => verdict);
      assert.deepEqual(said.filter(([, verdict]) => verdict).sort(), made.sort(), `${question}\n${corpus.text}`);
      const rulings = this.rulings.get(question);
      const ruling = rulings && (rulings.get(answer) ?? '');
      assert.equal(pair.ruling && printVerdict(pair.ruling), ruling, `${question}\n${corpus.text}`);
      const isAgreed = said.length > 0 && said.every(([, verdict]) => verdict === SENTENCE);
      if (!hasConflict && (ruling === undefined ? isAgreed : ruling === 'town'))
        gold.push(`${question} - ${ruling ?? answer}`);
    }
    if (/^ {2}> /m.test(corpus.text)) {
      const { output } = await service.export({ files: [corpus], to: 'qamr', adjudicated: true });
      assert.deepEqual((uncorrected(output!).match(/^.* - .*/gm) ?? []).sort(), gold.sort());
    }
    const { people } = (await service.agreement({ files: [corpus] })).agreement;
    assert.equal(new Set(people.map(({ name }) => name.toLowerCase())).size, people.length);
    for (const name of VALIDATORS) {
      const cents = people.find((person) => person.name === name)?.validatingCents ?? 0;
      assert.ok(cents >= (this.pay.get(name) ?? 0), `the pay of ${name} fell`);
      this.pay.set(name, cents);
    }
  }
}

export async function played(moves: readonly Move[]): Promise<Project> {
  const project = new Project();
  for (const move of moves) await project.play(move);
  return project;
}
