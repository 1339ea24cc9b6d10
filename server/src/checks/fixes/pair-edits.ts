import { answerOf } from '../../format/answers';
import { type Edit, insertLinesAfter, removeLines, removePair, replace, writeAnswer } from '../../format/edits';
import { kindOf } from '../../format/lines';
import { linkedPair, linkTo, questionKey } from '../../format/links';
import type { Answer, Pair } from '../../format/model';
import { verdictsOf } from '../../format/model';
import { printAnswers, printList, printPairLine, printQuestion, printVerdict } from '../../format/print';
import {
  batchOf,
  lineRange,
  type WrittenBatch,
  type WrittenBlock,
  type WrittenJudgement,
  type WrittenPair,
} from '../../format/syntax';
import type { SuggestedPair } from '../../suggest/pairs/suggest';
import { quoted } from '../check';
import type { Fix } from '../finding';

// The edits that fixes share. None deletes a judgement or leaves a redundancy link without its question: where one
// would, it gives no fix.

function givenVerdicts(pair: WrittenPair): WrittenJudgement[] {
  return verdictsOf(pair).filter(({ verdict }) => verdict !== 'pending');
}

interface Link {
  judged: WrittenPair;
  judgement: WrittenJudgement;
  old: Pair;
}

const linksOfBatch = new WeakMap<WrittenBatch, Link[]>();

/** The redundancy links that name a pair. Fix-all asks for them once for each pair of the batch. */
function linksIn(batch: WrittenBatch): Link[] {
  let links = linksOfBatch.get(batch);
  links ??= batch.pairs.flatMap((judged) =>
    verdictsOf(judged).flatMap((judgement) => {
      const old = judgement.link && linkedPair(batch.pairs, judgement.link);
      return old ? { judged, judgement, old } : [];
    }),
  );
  linksOfBatch.set(batch, links);
  return links;
}

export function redundantWith(batchPairs: readonly Pair[], other: Pair): string {
  return printVerdict({ verdict: 'redundant', answers: [], link: linkTo(batchPairs, other) });
}

/**
 * Keeps the batch's links pointing where they did, once `pair` has become `successor` (nothing, if it is removed)
 * and its own links go to `heir`.
 */
function relink(block: WrittenBlock, pair: WrittenPair, successor?: Pair, heir?: Pair): Edit[] | undefined {
  const batch = batchOf(block, pair);
  const links = linksIn(batch);
  // The same words in the same place leave every link as it was.
  const isSame = successor && heir === successor && questionKey(successor.question) === questionKey(pair.question);
  if (links.length === 0 || isSame) return [];
  const after = batch.pairs.flatMap((each): Pair[] => (each !== pair ? [each] : successor ? [successor] : []));
  const edits: Edit[] = [];
  for (const { judged, judgement, old } of links) {
    if (judged === pair && (heir !== successor || !successor)) continue;
    const other = old === pair ? heir : old;
    if (!other || !after.includes(other) || (other === judged && old !== judged)) return undefined;
    if (linkedPair(after, judgement.link ?? '') !== other)
      edits.push(writeAnswer(block, judgement, redundantWith(after, other)));
  }
  return edits;
}

export function commentOut(line: number): Edit {
  return replace({ line, start: 0, end: 0 }, '# ');
}

/** Rewrites a question from its bullet on, if it has one, since an odd question may need one. */
function writeQuestion(block: WrittenBlock, pair: WrittenPair, question: string): Edit {
  const printed = printQuestion(question);
  const start = printed.startsWith('- ') ? lineRange(block.lines, pair.line).start : pair.start;
  return replace({ line: pair.line, start, end: pair.end }, printed);
}

/** Puts the same question in other words, so its answers and judgements stay. */
export function rewordFix(block: WrittenBlock, pair: WrittenPair, question: string, title?: string): Fix[] {
  const reworded = { ...pair, question };
  const links = relink(block, pair, reworded, reworded);
  if (!links) return [];
  return [{ title: title ?? `Change to ${quoted(question)}`, edits: [writeQuestion(block, pair, question), ...links] }];
}

/** Asks another question. Judgements were of the old one, so they stay with it, as comments. */
export function replaceFix(block: WrittenBlock, pair: WrittenPair, { question, tokens }: SuggestedPair): Fix[] {
  const links = relink(block, pair, { ...pair, question });
  if (!links) return [];
  const text = printPairLine(question, tokens.length > 0 ? [answerOf(block.sentence, tokens)] : []);
  const judged = givenVerdicts(pair).map(({ line }) => line);
  const old = [pair.line, ...judged.sort((a, b) => a - b)].map((line) => `# ${block.lines[line]}\n`).join('');
  const end = block.lines[pair.line].length;
  const edits =
    judged.length === 0
      ? [replace({ line: pair.line, start: pair.start, end }, text)]
      : [replace({ line: pair.line, start: 0, end }, old + text), ...judged.map((line) => removeLines(block, line))];
  const note = judged.length > 0 ? ', keeping the judged pair as a comment' : '';
  return [{ title: `Change to ${quoted(text)}${note}`, edits: [...edits, ...links] }];
}

/** Removes a pair, or makes it a comment if it has been judged. Links to it go to `heir`. */
export function removeFix(block: WrittenBlock, pair: WrittenPair, heir?: WrittenPair): Fix[] {
  const links = relink(block, pair, undefined, heir);
  if (!links) return [];
  const edits = removePair(block, pair);
  if (givenVerdicts(pair).length === 0)
    return [{ title: 'Remove this pair', kind: 'remove', edits: [...edits, ...links] }];
  const comments = edits.map(({ range }) => commentOut(range.end.line));
  return [
    { title: 'Turn this pair and its judgements into a comment', kind: 'remove', edits: [...comments, ...links] },
  ];
}

export function addAnswers(block: WrittenBlock, pair: WrittenPair, answers: readonly Answer[]): Edit {
  const last = pair.answers.at(-1);
  if (!last) return writeAnswer(block, pair, printAnswers(answers));
  return replace(
    { line: pair.line, start: last.end, end: block.lines[pair.line].length },
    ` / ${printAnswers(answers)}`,
  );
}

/** Adds items to the `:tags` or `:allow` line among those that follow `line`, or starts one. */
export function addToList(block: WrittenBlock, line: number, name: 'tags' | 'allow', items: readonly string[]): Edit {
  const [printed] = printList(name, items);
  for (let at = line + 1; at <= block.lastLine && kindOf(block.lines[at].trim()) === 'property'; at++) {
    if (!block.lines[at].trim().startsWith(`:${name} `)) continue;
    const { end } = lineRange(block.lines, at);
    return replace({ line: at, start: end, end }, printed.replace(/^\s*:\w+/, ','));
  }
  return insertLinesAfter(block, line, [printed]);
}
