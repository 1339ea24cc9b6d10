import { suggestsIn } from '../checks/fixes/suggester';
import { freshPairs, vettedPairs } from '../checks/fixes/vetted-pairs';
import { groupBy } from '../figures';
import { answerOf } from '../format/answers';
import { DRAFT, DRAFTED_TAG } from '../format/draft-line';
import { draftsOf, withDrafts } from '../format/drafts';
import { type Edit, insertLinesAfter, type Position, removeLines, replace } from '../format/edits';
import { printList, printPairLine } from '../format/print';
import { lastLineOf, type WrittenBatch, type WrittenBlock } from '../format/syntax';
import type { LanguageModel } from '../language/model';
import type { Settings } from '../settings';
import { type Draft, draftPairs } from '../suggest/pairs/draft';

/** The batch that a draft belongs under. Where writers have target words, one about other words belongs to none. */
function batchFor({ batches }: WrittenBlock, { predicate, argument, tokens }: Draft): WrittenBatch | undefined {
  const isGiven =
    (words: readonly number[]) =>
    (batch: WrittenBatch): boolean =>
      batch.targets.some((target) => words.includes(target.tokens[0]));
  return (
    batches.find(isGiven([argument])) ??
    batches.find(isGiven([predicate, ...tokens])) ??
    batches.findLast(({ targets }) => targets.length === 0)
  );
}

/** New drafts for a block, and the edits that add them. A sheet, and a block that is not read in full, get none. */
export async function draftBlock(
  block: WrittenBlock,
  settings: Settings,
  model: LanguageModel,
  isRejected: (question: string) => boolean = () => false,
): Promise<{ drafts: Draft[]; edits: Edit[] }> {
  if (!suggestsIn(block, settings) || !block.sentenceRange || block.problems.length > 0)
    return { drafts: [], edits: [] };
  const whole = withDrafts(block);
  const bare = { ...block, batches: [], pairs: [] };
  const chosen = await draftPairs(model, block.sentence, whole.pairs, (drafts) =>
    vettedPairs(bare, undefined, drafts, settings),
  );
  const drafts: Draft[] = [];
  const edits: Edit[] = [];
  const wanted = chosen.filter(({ question }) => !isRejected(question));
  for (const [batch, own] of groupBy(wanted, (draft) => batchFor(whole, draft))) {
    const fresh = batch || whole.batches.length === 0 ? await freshPairs(whole, batch, own, settings, model) : [];
    const lines = fresh.map(
      ({ question, tokens }) => DRAFT + printPairLine(question, [answerOf(block.sentence, tokens)]),
    );
    const after = lastLineOf(whole, batch);
    // With no blank line below them, comments would belong to the next sentence.
    if (lines.length > 0)
      edits.push(insertLinesAfter(block, after, after === block.lines.length - 1 ? [...lines, ''] : lines));
    drafts.push(...fresh);
  }
  return { drafts, edits };
}

export type DraftAction = 'accept' | 'reject' | 'edit';

/** The edits for one key of the review, and where the cursor then goes. Nothing if the line holds no draft. */
export function reviewDraft(
  block: WrittenBlock,
  line: number,
  action: DraftAction,
): { question: string; edits: Edit[]; cursor: Position } | undefined {
  const drafts = draftsOf(block);
  const draft = drafts.find((one) => one.line === line);
  if (!draft) return undefined;
  const prefixEnd = block.lines[line].indexOf('#') + DRAFT.length;
  const [tag] = printList('tags', [DRAFTED_TAG]);
  const edits =
    action === 'reject'
      ? [removeLines(block, line)]
      : [replace({ line, start: 0, end: prefixEnd }, ''), insertLinesAfter(block, line, [tag])];
  const shift = action === 'reject' ? -1 : 1;
  const next = drafts.find((one) => one.line > line) ?? drafts.find((one) => one !== draft);
  // Most edits are to the question's wording, so the cursor goes before its question mark.
  const cursor =
    action === 'edit'
      ? { line, character: draft.end - 1 - prefixEnd }
      : next
        ? { line: next.line + (next.line > line ? shift : 0), character: block.lines[next.line].length }
        : { line: line + shift, character: action === 'reject' ? block.lines[line - 1].length : tag.length };
  return { question: draft.question, edits, cursor };
}
