import { findPlainText, stemOf } from '../exchange/plain-text';
import { counted } from '../figures';
import { answerOf } from '../format/answers';
import { InputError } from '../format/input-error';
import { type Block, newBatch, newBlock } from '../format/model';
import { Corpus } from '../corpus/corpus';
import { type Checkpoint, collect, type JobResult, stage, type TextFile, uniqueIds } from '../job';
import { byText } from '../corpus/order';
import { checkHeadcount, Dealer, PersonalFiles, teamOf } from './dealing';
import { targetGroups } from './targets';

export interface Assignment {
  writers: string[];
  /** The writers of each group of target words, or of each whole sentence. */
  perGroup: number;
  wholeSentences?: boolean;
}

async function blocksIn(file: TextFile, checkpoint: Checkpoint): Promise<Block[]> {
  if (/\.txt$/i.test(file.name)) return findPlainText(file).map((found) => found.build());
  return (await collect((await Corpus.read([file], checkpoint)).sentences(checkpoint))).map(({ block }) => block);
}

/** Deals the sentences to the writers: a task file for each. */
export async function assignTasks(
  files: readonly TextFile[],
  { writers, perGroup, wholeSentences }: Assignment,
  checkpoint: Checkpoint,
): Promise<JobResult> {
  const team = teamOf(writers, 'writer');
  checkHeadcount(perGroup, 'writers for each group');
  if (perGroup > team.length) {
    throw new InputError(`Each group needs ${perGroup} writers. Name more than ${team.length}, or ask for fewer.`);
  }
  const sentences: { block: Block; id: string }[] = [];
  for (const [done, file] of files.toSorted((a, b) => byText(a.name, b.name)).entries()) {
    // A merge tells a changed sentence by its id, so each needs one.
    for (const [at, block] of (await blocksIn(file, stage(checkpoint, done, files.length))).entries()) {
      sentences.push({ block, id: block.id ?? `${stemOf(file.name)}-${at + 1}` });
    }
  }
  const ids = uniqueIds(sentences);
  const dealer = new Dealer(team);
  const tasks = new PersonalFiles();
  const skipped: string[] = [];
  sentences.forEach(({ block: { sentence, comments, allowed } }, at) => {
    const groups = targetGroups(sentence);
    if (groups.length === 0) return void skipped.push(ids[at]);
    const start = newBlock(sentence, { id: ids[at], comments, allowed });
    for (const group of wholeSentences ? [[]] : groups) {
      const targets = group.map((token) => answerOf(sentence, [token]));
      for (const writer of dealer.deal(perGroup, 1)) {
        tasks.blockFor(writer, start).batches.push(newBatch({ writer, targets }));
      }
    }
  });
  if (skipped.length === sentences.length) throw new InputError('There is no sentence with a content word to assign.');

  const shares = [...dealer.loads].map(([writer, load]) => `${writer} ${load}`).join(', ');
  const messages = [`Dealt ${counted(sentences.length - skipped.length, 'sentence')}. Batches: ${shares}.`];
  if (skipped.length > 0) messages.push(`Skipped for having no content word: ${skipped.join(', ')}.`);
  const renamed = ids.filter((id, at) => id !== sentences[at].id);
  if (renamed.length > 0) messages.push(`Repeated ids were made unique: ${renamed.join(', ')}.`);
  return { files: tasks.print(), messages };
}
