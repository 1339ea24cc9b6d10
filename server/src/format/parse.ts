import { tidySpaces } from '../text/fold';
import { type Sentence, sentenceOf } from '../text/sentence';
import { partsOf, readAnswer } from './answers';
import { maskEscapes, removeEscapes } from './escapes';
import { LIMITS, pastLimit } from './limits';
import * as line from './lines';
import { continuesAnswer, continuesQuestion, hidesPairs, isLabelledAnswer } from './misreadings';
import { type Answer, isPlaced, opensWithQuestionWord, type Verdict } from './model';
import type { Doubt } from './segments';
import {
  lineRange,
  type ProblemKind,
  type Range,
  type WrittenAnswer,
  type WrittenBatch,
  type WrittenBlock,
  type WrittenJudgement,
  type WrittenPair,
} from './syntax';

const VERDICT = /^!(invalid$|redundant(?:\s+|$))/i;

const DOUBTS: Record<Doubt, string> = {
  'runs-on': 'This line is a title, or a sentence wrapped over two lines. Make it a comment, or join the lines.',
  title: 'This line looks like a title. Make it a comment, or start it with a backslash if it is a sentence.',
};

/** Typing re-reads a block, and a merge reads each file's copy. The same object keeps its parse and its word index. */
let recent: { text: string; tokensLine?: string; sentence: Sentence; fits: boolean } | undefined;

function emptyBlock(lines: readonly string[]): WrittenBlock {
  const lastLine = Math.max(
    0,
    lines.findLastIndex((text) => text.trim() !== ''),
  );
  const sentence = sentenceOf('');
  return {
    sentence,
    allowed: [],
    batches: [],
    pairs: [],
    comments: [],
    closingComments: [],
    lines,
    lastLine,
    problems: [],
  };
}

/** A block that is not read. Its lines are all kept as comments, so that printing it loses none. */
export function refusedBlock(lines: readonly string[], at: number, message: string): WrittenBlock {
  const block = emptyBlock(lines);
  block.comments = lines.slice(0, block.lastLine + 1);
  block.problems.push({ ...lineRange(lines, at), kind: 'limit', message });
  return block;
}

/** Reads the lines of one segment. It never throws: what it cannot read becomes a problem and is kept. */
export function parseBlock(lines: readonly string[], doubt?: Doubt): WrittenBlock {
  const refuse = (at: number, what: string, limit: number, unit: string): WrittenBlock =>
    refusedBlock(lines, at, `${pastLimit(what, limit, unit)} Its block is not read. Split it.`);
  const reader = new BlockReader(lines);
  const { block } = reader;
  for (let at = 0; at <= block.lastLine; at++) {
    if (lines[at].length > LIMITS.lineCharacters) return refuse(at, 'This line', LIMITS.lineCharacters, 'characters');
    reader.read(at);
    if (block.sentence.tokens.length > LIMITS.sentenceTokens)
      return refuse(at, 'This sentence', LIMITS.sentenceTokens, 'tokens');
    if (block.pairs.length > LIMITS.blockPairs) return refuse(at, 'This sentence', LIMITS.blockPairs, 'pairs');
    if ((reader.pair?.judgements.length ?? 0) > LIMITS.pairJudgements)
      return refuse(at, 'This pair', LIMITS.pairJudgements, 'judgements');
  }
  reader.finish(doubt);
  return block;
}

class BlockReader {
  readonly block: WrittenBlock;
  private comments: string[] = [];
  private batch?: WrittenBatch;
  pair?: WrittenPair;
  private readonly answers = new Map<string, Answer>();
  /** The line being read: its number, its trimmed text, and the width of its indentation. */
  private at = 0;
  private text = '';
  private indent = 0;

  constructor(private readonly lines: readonly string[]) {
    this.block = emptyBlock(lines);
  }

  read(at: number): void {
    const unindented = this.lines[at].trimStart();
    this.at = at;
    this.indent = this.lines[at].length - unindented.length;
    this.text = unindented.trimEnd();
    const kind = line.kindOf(this.text);
    if (kind === 'blank') return;
    if (hidesPairs(this.text))
      this.report('soft-break', 'This line holds soft line breaks, as Word makes them. Put each pair on its own line.');
    if (kind === 'comment') this.comments.push(this.text);
    else if (kind === 'id') this.readId();
    else if (kind === 'tokens') this.readTokensLine();
    else if (this.text[0] === this.text[6] && line.CONFLICT_MARKER.test(this.text)) {
      this.keep('conflict-marker', 'This is a merge conflict marker. Resolve the conflict and remove it.');
    } else if (!this.block.sentenceRange) {
      if (kind === 'text' || this.block.idRange) this.readSentence();
      else this.keep('no-sentence', 'This line has no sentence above it. If it is one, start it with a backslash.');
    } else if (kind === 'text') this.readPair();
    else if (kind === 'judgement') this.readJudgement();
    else if (kind === 'property') this.readProperty();
    else this.readHeader();
  }

  finish(doubt?: Doubt): void {
    const { block } = this;
    block.closingComments = this.comments;
    if (doubt && block.sentenceRange) this.report(doubt, DOUBTS[doubt], block.sentenceRange);
    if (block.idRange && !block.sentenceRange)
      this.report('no-sentence', 'This id has no sentence below it.', block.idRange);
  }

  private range(start = 0, end = this.text.length): Range {
    return { line: this.at, start: this.indent + start, end: this.indent + end };
  }

  private report(kind: ProblemKind, message: string, { line, start, end }: Range = this.range()): void {
    this.block.problems.push({ line, start, end, kind, message });
  }

  /** Reports a line that cannot be read, and keeps it for the printer. */
  private keep(kind: ProblemKind, message: string): void {
    this.report(kind, message);
    this.comments.push(this.text);
  }

  private takeComments(): string[] {
    return this.comments.length > 0 ? this.comments.splice(0) : [];
  }

  private valueStart(pattern: RegExp): number {
    return pattern.exec(this.text)?.[0].length ?? 0;
  }

  private readId(): void {
    const start = this.valueStart(line.METADATA);
    if (this.block.idRange) return this.keep('unreadable', 'This block already has an id. Remove one of the two.');
    if (start === this.text.length) return this.keep('unreadable', 'This id is empty. Write a name after "=".');
    this.block.id = tidySpaces(this.text.slice(start));
    this.block.idRange = this.range(start);
  }

  private readTokensLine(): void {
    if (this.block.sentenceRange || this.block.tokensLine !== undefined) {
      this.keep('unreadable', 'A block has one "# tokens" line, above its sentence.');
    } else this.block.tokensLine = this.at;
  }

  private readSentence(): void {
    const { block } = this;
    const marked = this.text.startsWith('\\');
    const text = marked ? this.text.slice(1).trimStart() : this.text;
    block.sentence = this.withGivenTokens(tidySpaces(text));
    block.sentenceRange = this.range(this.text.length - text.length);
    block.comments = this.takeComments();
    if (text === '') this.report('no-sentence', 'A backslash marks a sentence, but none follows it.');
    if (!marked && !block.idRange && opensWithQuestionWord(text) && line.shapeOf(text).certain) {
      this.report(
        'no-sentence',
        'This pair has no sentence right above it. If it is itself a sentence, start it with a backslash.',
      );
    }
  }

  private withGivenTokens(text: string): Sentence {
    const { tokensLine: at } = this.block;
    const tokensLine = at === undefined ? undefined : this.lines[at].trim();
    if (recent?.text !== text || recent.tokensLine !== tokensLine) {
      const tokens = tokensLine === undefined ? undefined : line.givenTokens(tokensLine, text);
      recent = { text, tokensLine, sentence: sentenceOf(text, tokens), fits: tokens !== undefined };
    }
    if (at !== undefined && !recent.fits) {
      this.comments.push(this.lines[at].trim());
      const message = 'These tokens do not spell the sentence below. Correct them, or remove this line.';
      this.report('tokens-mismatch', message, lineRange(this.lines, at));
    }
    return recent.sentence;
  }

  /** `list` is the end of the line. */
  private readAnswers(list: string, separator: RegExp): WrittenAnswer[] {
    const { text } = this;
    if (list.search(separator) < 0) return list ? [this.answerAt(list, text.length)] : [];
    const items = line.listItems(text, text.length - list.length, separator);
    return items.map(([start, end]) => this.answerAt(text.slice(start, end), end));
  }

  private answerAt(source: string, end: number): WrittenAnswer {
    let answer = this.answers.get(source);
    if (!answer) this.answers.set(source, (answer = readAnswer(this.block.sentence, source)));
    const { tokens, ambiguous } = answer;
    const start = end - source.length;
    if (!isPlaced(answer) && partsOf(source).length > LIMITS.answerGaps + 1) {
      this.report('limit', pastLimit('This answer', LIMITS.answerGaps, 'gaps'), this.range(start, end));
    }
    // The block's first copy of the words serves every answer that repeats them.
    return {
      source: answer.source,
      tokens,
      ambiguous,
      line: this.at,
      start: this.indent + start,
      end: this.indent + end,
    };
  }

  private startBatch(batch: WrittenBatch): WrittenBatch {
    this.block.batches.push(batch);
    this.pair = undefined;
    return (this.batch = batch);
  }

  private readHeader(): void {
    const writer = line.WRITER.exec(this.text);
    this.startBatch({
      writer: (writer && line.nameOn(this.text)) || undefined,
      sheetKey: writer ? undefined : line.SHEET.exec(this.text)?.[1],
      targets: writer ? this.readAnswers(this.text.slice(writer[0].length), line.TARGETS) : [],
      pairs: [],
      comments: this.takeComments(),
      header: this.range(),
    });
  }

  private readPair(): void {
    const { questionStart, questionEnd, answersStart, certain } = line.shapeOf(this.text);
    const source = this.text.slice(questionStart, questionEnd);
    if (!certain && /^[@>:]/.test(this.text) && !source.endsWith('?')) {
      return this.keep('unreadable', 'Expected "@writer: targets", "> validator: answer" or ":property value".');
    }
    if (source.length > LIMITS.questionCharacters) {
      return this.keep('limit', pastLimit('This question', LIMITS.questionCharacters, 'characters'));
    }
    if (this.pair?.lastLine === this.at - 1 && !(certain && this.text[0] < 'a')) this.reportContinuation();
    const batch = this.batch ?? this.startBatch({ targets: [], pairs: [], comments: [] });
    this.pair = {
      question: tidySpaces(removeEscapes(source)),
      answers: answersStart < 0 ? [] : this.readAnswers(this.text.slice(answersStart).trimStart(), line.ALTERNATIVES),
      target: undefined,
      number: undefined,
      tags: [],
      allowed: [],
      judgements: [],
      ruling: undefined,
      comments: this.takeComments(),
      line: this.at,
      start: this.indent + questionStart,
      end: this.indent + questionEnd,
      answersStart: answersStart < 0 ? -1 : this.indent + answersStart,
      lastLine: this.at,
    };
    batch.pairs.push(this.pair);
    this.block.pairs.push(this.pair);
    const afterMark = answersStart < 0 ? maskEscapes(this.text).lastIndexOf('?') + 1 : 0;
    if (afterMark > 0 && /[\p{L}\p{N}]/u.test(this.text.slice(afterMark))) {
      this.report('no-separator', 'Put " - " between the question and its answer.', this.range(afterMark));
    }
  }

  private reportContinuation(): void {
    const above = this.lines[this.at - 1].trim();
    if (isLabelledAnswer(above, this.text)) {
      this.report('labelled-answer', 'Write a pair on one line, as "question? - answer", with no "Q:" or "A:".');
    } else if (continuesQuestion(above, this.text) || continuesAnswer(() => this.block.sentence, above, this.text)) {
      this.report('wrapped', 'This line is the rest of the one above. Join the two.');
    }
  }

  private readJudgement(): void {
    const { pair } = this;
    if (!pair) return this.keep('unreadable', 'A judgement goes below the pair that it judges.');
    const { text } = this;
    const isRuling = text[1] === '>';
    const colon = maskEscapes(text).indexOf(':');
    const judge = line.nameOn(text);
    const said = text.slice(colon + 1).trimStart();
    const marked = said[0] === '!' ? VERDICT.exec(said) : undefined;
    if (!judge) return this.keep('unreadable', 'Write the name of the judge before the colon.');
    if (marked === null)
      return this.keep('unreadable', 'Expected an answer, "!invalid" or "!redundant" and a question.');
    if (isRuling && pair.ruling)
      return this.keep('unreadable', 'This pair already has a ruling. Remove one of the two.');
    const answers = marked ? [] : this.readAnswers(said, line.ALTERNATIVES);
    const verdict = (marked?.[1].trim().toLowerCase() ?? (answers.length > 0 ? 'answered' : 'pending')) as Verdict;
    const judgement: WrittenJudgement = {
      judge,
      verdict,
      answers,
      link: verdict === 'redundant' ? tidySpaces(said.slice(marked?.[0].length)) : undefined,
      comments: this.takeComments(),
      line: this.at,
      start: this.indent,
      end: this.indent + this.text.length,
      verdictStart: this.indent + colon + 1,
    };
    if (isRuling) pair.ruling = judgement;
    else pair.judgements = pair.judgements.toSpliced(Infinity, 0, judgement);
    pair.lastLine = this.at;
  }

  private readProperty(): void {
    const { pair } = this;
    const nameEnd = this.text.search(/\s|$/);
    const name = this.text.slice(1, nameEnd);
    const value = this.text.slice(nameEnd).trimStart();
    if (name === 'allow' && !this.batch) return void this.block.allowed.push(...listOf(value));
    if (!pair) return this.keep('unreadable', `":${name}" goes below the pair that it describes.`);
    pair.lastLine = this.at;
    if (name === 'allow') pair.allowed.push(...listOf(value));
    else if (name === 'tags') pair.tags.push(...listOf(value));
    else if (name === 'target' && value && !pair.target) pair.target = this.answerAt(value, this.text.length);
    else if (name === 'number' && /^\d{1,9}$/.test(value) && pair.number === undefined) pair.number = Number(value);
    else if (name === 'target') this.keep('unreadable', 'A pair has one ":target", with a word of the sentence.');
    else if (name === 'number') this.keep('unreadable', 'A pair has one ":number", with a whole number.');
    else this.keep('unreadable', `":${name}" is unknown. Use ":tags", ":allow", ":target" or ":number".`);
  }
}

function listOf(source: string): string[] {
  return line.listItems(source, 0, /[,\s]/g).map((item) => removeEscapes(source.slice(...item)));
}
