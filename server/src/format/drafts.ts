import { DRAFT_PREFIX, isDraftLine } from './draft-line';
import { parseBlock } from './parse';
import type { WrittenBlock, WrittenPair } from './syntax';

const blocks = new WeakMap<WrittenBlock, WrittenBlock>();

/** The block as it would be with every draft accepted. Every part is on the same line and column. */
export function withDrafts(block: WrittenBlock): WrittenBlock {
  const first = block.sentenceRange?.line ?? Infinity;
  if (!block.lines.some((line, at) => at > first && isDraftLine(line))) return block;
  let whole = blocks.get(block);
  if (!whole) {
    const lines = block.lines.map((line, at) =>
      at > first && isDraftLine(line) ? line.replace(DRAFT_PREFIX, (prefix) => ' '.repeat(prefix.length)) : line,
    );
    blocks.set(block, (whole = parseBlock(lines)));
  }
  return whole;
}

export function draftsOf(block: WrittenBlock): WrittenPair[] {
  const whole = withDrafts(block);
  return whole === block ? [] : whole.pairs.filter(({ line }) => isDraftLine(block.lines[line]));
}
