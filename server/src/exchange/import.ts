import { counted } from '../figures';
import { inFile, InputError } from '../format/input-error';
import { LIMITS, pastLimit } from '../format/limits';
import { type Block, everyAnswer, isPlaced, pairsOf } from '../format/model';
import { printBlock } from '../format/print';
import { type JobResult, type Checkpoint, type TextFile, uniqueIds } from '../job';
import { Changes } from './conversion';
import { type Format, FORMATS } from './formats';

export interface ImportInput {
  file: TextFile;
  from: Format;
  /** The sentence table: needed for `tsv`, and optional for `readable`. */
  sentences?: TextFile;
}

/** Refuses a block that could be written but not read back. */
function checkLimits(block: Block, lines: readonly string[], line?: number): void {
  const refuse = (what: string, limit: number, unit: string): never => {
    const sentence = block.id === undefined ? 'this sentence' : `the sentence "${block.id}"`;
    throw new InputError(pastLimit(what ? `${what} ${sentence}` : `T${sentence.slice(1)}`, limit, unit), line);
  };
  const pairs = pairsOf(block);
  if (block.sentence.tokens.length > LIMITS.sentenceTokens) refuse('', LIMITS.sentenceTokens, 'tokens');
  if (pairs.length > LIMITS.blockPairs) refuse('', LIMITS.blockPairs, 'pairs');
  if (pairs.some(({ question }) => question.length > LIMITS.questionCharacters)) {
    refuse('A question on', LIMITS.questionCharacters, 'characters');
  }
  if (lines.some((text) => text.length > LIMITS.lineCharacters))
    refuse('A line of', LIMITS.lineCharacters, 'characters');
}

function noteFlagged(block: Block, changes: Changes): void {
  const answers = pairsOf(block).flatMap(everyAnswer);
  changes.note(
    'Answers that are not in their sentence, kept and flagged',
    answers.filter((answer) => !isPlaced(answer)).length,
  );
  changes.note(
    'Answers whose words occur more than once, kept and flagged',
    answers.filter(({ ambiguous }) => ambiguous).length,
  );
}

/** Turns a foreign file into `.qamr` text. Throws an InputError at the first row that it cannot read. */
export async function runImport({ file, from, sentences }: ImportInput, checkpoint: Checkpoint): Promise<JobResult> {
  const changes = new Changes();
  const { read } = (await FORMATS[from].load()).converter;
  if (!read) throw new InputError(`"${from}" cannot be imported.`);
  const found = inFile(file.name, () => read(file, changes, sentences));
  if (found.length === 0) throw new InputError('This holds no sentences.', undefined, file.name);
  const blocks: Block[] = [];
  for (const one of found) {
    blocks.push(inFile(file.name, () => one.build()));
    await checkpoint(blocks.length, 2 * found.length);
  }
  const ids = uniqueIds(blocks);
  const printed: string[] = [];
  let pairs = 0;
  for (const [at, block] of blocks.entries()) {
    const isRenamed = block.id !== undefined && block.id !== ids[at];
    if (isRenamed) changes.note('Ids that were already taken, given a number');
    const lines = printBlock(isRenamed ? { ...block, id: ids[at] } : block);
    inFile(file.name, () => checkLimits(block, lines, found[at].line));
    noteFlagged(block, changes);
    pairs += pairsOf(block).length;
    printed.push(`${lines.join('\n')}\n`);
    await checkpoint(found.length + at, 2 * found.length);
  }
  const summary = `Imported ${counted(blocks.length, 'sentence')} and ${counted(pairs, 'pair')}.`;
  return { output: printed.join('\n'), messages: [summary, ...changes.messages()] };
}
