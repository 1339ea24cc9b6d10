import { tidySpaces } from '../text/fold';
import { type Sentence, sentenceOf } from '../text/sentence';
import { tokenize } from '../text/tokens';
import { readAnswer } from './answers';
import { addEscapes, maskEscapes } from './escapes';
import { kindOf, shapeOf, TARGETS } from './lines';
import {
  type Answer,
  type Batch,
  type Block,
  isPlaced,
  type Judgement,
  opensWithQuestionWord,
  type Pair,
  pairsOf,
  verdictsOf,
} from './model';
import { SENTENCE_END } from './segments';

export const INDENT = '  ';

export function printAnswers(answers: readonly Answer[]): string {
  return answers.map((answer) => answer.source).join(' / ');
}

/** Most questions: nothing in them can be misread. */
const PLAIN_QUESTION = /^[A-Z]\w*(?: [\w',]+)*\?$/;

/** A question as it stands at the start of a line, escaped only where it would be misread. */
export function printQuestion(question: string): string {
  if (PLAIN_QUESTION.test(question)) return question;
  const tidy = tidySpaces(question);
  const plain = addEscapes(tidy);
  const misread = /\?[^?]/.test(plain) || shapeOf(`- ${plain}`).answersStart >= 0;
  const written = misread ? addEscapes(tidy, /\?(?!\?*$)|(?<!\w)-|-(?!\w)|[–—]/g) : plain;
  const needsBullet = /^(?:[#@>:\\<=|]|$)/.test(written) || shapeOf(`${written} - x`).questionStart > 0;
  return needsBullet ? `- ${written}` : written;
}

export function printPairLine(question: string, answers: readonly Answer[]): string {
  return answers.length > 0 ? `${printQuestion(question)} - ${printAnswers(answers)}` : printQuestion(question);
}

function printName(name: string): string {
  return addEscapes(tidySpaces(name), /:|^[?>]/g);
}

/** What follows the judge's name. */
export function printVerdict({ verdict, answers, link }: Omit<Judgement, 'judge' | 'comments'>): string {
  return verdict === 'invalid' || verdict === 'redundant'
    ? `!${verdict} ${link ?? ''}`.trimEnd()
    : printAnswers(answers);
}

export function printJudgement(judgement: Judgement, role: 'judgement' | 'ruling'): string {
  return `${INDENT}${role === 'ruling' ? '>>' : '>'} ${printName(judgement.judge)}: ${printVerdict(judgement)}`.trimEnd();
}

export function printList(name: 'tags' | 'allow', items: readonly string[]): string[] {
  const values = items.map((item) => addEscapes(tidySpaces(item), /[, ]/g));
  return items.length > 0 ? [`${INDENT}:${name} ${values.join(', ')}`] : [];
}

export function printHeader({ writer, sheetKey, targets }: Batch): string {
  if (sheetKey !== undefined) return `@? ${sheetKey}`;
  const sources = targets.map(({ source }) => {
    const commas = new Set([...maskEscapes(source).matchAll(TARGETS)].map((comma) => comma.index));
    return source.replace(/,/g, (comma, at: number) => (commas.has(at) ? '\\,' : comma));
  });
  return `@${printName(writer ?? '')}: ${sources.join(', ')}`.trimEnd();
}

/** A pair's line in its block, with a bullet if it could be taken for the next sentence. */
export function printPairIn(block: Block, { question, answers }: Pair): string {
  const line = printPairLine(question, answers);
  const isAnchored =
    answers.length > 0 && isPlaced(answers[0]) && (opensWithQuestionWord(line) || !SENTENCE_END.test(line));
  if (line.startsWith('- ') || shapeOf(line).certain || isAnchored) return line;
  const answersStrayPair = (other: Pair): boolean =>
    other.answers.some((answer) => !isPlaced(answer) && isPlaced(readAnswer(sentenceOf(line), answer.source)));
  return line.endsWith('?') && !pairsOf(block).some(answersStrayPair) ? line : `- ${line}`;
}

function printPair(block: Block, pair: Pair, lines: string[]): void {
  for (const comment of pair.comments) lines.push(comment);
  lines.push(printPairIn(block, pair));
  if (pair.target) lines.push(`${INDENT}:target ${pair.target.source}`);
  if (pair.number !== undefined) lines.push(`${INDENT}:number ${pair.number}`);
  lines.push(...printList('tags', pair.tags), ...printList('allow', pair.allowed));
  verdictsOf(pair).forEach((judgement, at) => {
    for (const comment of judgement.comments) lines.push(INDENT + comment);
    lines.push(printJudgement(judgement, at < pair.judgements.length ? 'judgement' : 'ruling'));
  });
}

/** Every task file and sheet prints the same sentence. */
const tokensLines = new WeakMap<Sentence, readonly string[]>();

/** The `# tokens` line, for a sentence whose tokens are not the tokeniser's. */
export function printTokens(sentence: Sentence): readonly string[] {
  let lines = tokensLines.get(sentence);
  if (lines) return lines;
  const [{ tokens }, own] = [sentence, tokenize(sentence.text)];
  const isOwn = own.length === tokens.length && own.every((token, at) => token.text === tokens[at].text);
  lines = isOwn ? [] : [`# tokens = ${tokens.map((token) => addEscapes(token.text, / /g)).join(' ')}`];
  tokensLines.set(sentence, lines);
  return lines;
}

/** A sentence line, with a backslash in front if it could be taken for anything else. */
function printSentence(text: string, block: Pick<Block, 'id' | 'batches'>): string {
  const reserved = kindOf(text) !== 'text' || /^(?:\\|[<=>|]{7})/.test(text);
  const likePair = text.endsWith('?') || shapeOf(text).answersStart >= 0;
  const likeTitle = block.batches.length === 0 && !SENTENCE_END.test(text);
  return reserved || (block.id === undefined && (likePair || likeTitle)) ? `\\${text}` : text;
}

export function printBlock(block: Block): string[] {
  const { id, sentence } = block;
  const needsHeader = (batch: Batch, at: number): boolean =>
    at > 0 || (batch.writer ?? batch.sheetKey) !== undefined || batch.targets.length > 0 || batch.pairs.length === 0;
  const lines = [
    ...block.comments,
    ...(id === undefined ? [] : [`# id = ${tidySpaces(id)}`]),
    ...(sentence.text ? [...printTokens(sentence), printSentence(sentence.text, block)] : []),
    ...printList('allow', block.allowed),
  ];
  block.batches.forEach((batch, at) => {
    for (const comment of batch.comments) lines.push(comment);
    if (needsHeader(batch, at)) lines.push(printHeader(batch));
    for (const pair of batch.pairs) printPair(block, pair, lines);
  });
  return lines.concat(block.closingComments);
}

export function printBlocks(blocks: readonly Block[]): string {
  return blocks.map((block) => `${printBlock(block).join('\n')}\n`).join('\n');
}
