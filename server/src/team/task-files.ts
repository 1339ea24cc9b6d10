import { stemOf } from '../exchange/plain-text';
import { groupBy } from '../figures';
import { answerOf } from '../format/answers';
import { type Block, newBatch, newBlock } from '../format/model';
import { printHeader } from '../format/print';
import type { WrittenBatch, WrittenBlock } from '../format/syntax';
import { Corpus } from '../corpus/corpus';
import type { BlockCopy } from '../corpus/files';
import { wordingOf } from '../corpus/sheet-keys';
import type { Checkpoint, TextFile } from '../job';
import { PersonalFiles } from './dealing';
import { isWritten } from './pay';

/** One writer's batch on a sentence. */
export interface Task {
  writer: string;
  /** Its target words. There are none in a whole-sentence task. */
  tokens: readonly number[];
  isFinished?: boolean;
  /** Its `@` line, if nothing has been written for it. */
  blankLine?: number;
  /** Its block, if it is in a file already. */
  copy?: BlockCopy;
}

export interface TaskSentence {
  id: string;
  /** Each wording that a task file has. */
  wordings: string[];
  tasks: Task[];
  read: () => Block;
}

function blankLineOf(block: WrittenBlock, batch: WrittenBatch): number | undefined {
  const remarks = (block.batches[block.batches.indexOf(batch) + 1]?.comments ?? block.closingComments).length;
  return batch.pairs.length + batch.comments.length + remarks === 0 ? batch.header?.line : undefined;
}

/** The task files of a folder. Changes touch only `@` lines and the ends of files, so people's work stays as typed. */
export class TaskFiles {
  readonly sentences: TaskSentence[] = [];
  private readonly added = new PersonalFiles();
  /** For each file, its lines as they will be. One may hold several, or none. */
  private readonly lines = new Map<string, (string | undefined)[]>();

  private constructor(
    private readonly folder: readonly TextFile[],
    readonly corpus: Corpus,
  ) {
    for (const { name, text } of folder) this.lines.set(name, text.split(/\r\n?|\n/));
  }

  static async read(folder: readonly TextFile[], checkpoint: Checkpoint): Promise<TaskFiles> {
    const { files } = await Corpus.read(folder, checkpoint, { lenient: true });
    const own = folder.filter((_, at) => files[at].kind === 'work' && files[at].writers.length === 1);
    const tasks = new TaskFiles(folder, await Corpus.read(own, checkpoint));
    const { corpus } = tasks;
    for (const [at, { copies }] of corpus.index.entries()) {
      const dealt = copies.flatMap((copy) => {
        const block = copy.read();
        return block.batches.flatMap((batch): Task[] => {
          if (batch.writer === undefined) return [];
          const tokens = batch.targets.flatMap((target) => target.tokens);
          const [isFinished, blankLine] = [isWritten(block, batch), blankLineOf(block, batch)];
          return [{ writer: corpus.people.nameOf(batch.writer), tokens, isFinished, blankLine, copy }];
        });
      });
      const wordings = copies.map(({ wording }) => wording);
      tasks.sentences.push({ id: corpus.ids[at], wordings, tasks: dealt, read: () => copies[0].read() });
    }
    return tasks;
  }

  /** Writes down who now has which of a sentence's tasks. The `withdrawn` ones have gone to someone else. */
  update({ id, tasks, read }: TaskSentence, withdrawn: readonly Task[]): void {
    const fresh = tasks.filter((task) => !task.copy);
    if (fresh.length === 0) return;
    const { sentence, comments, allowed } = read();
    const start = newBlock(sentence, { id, comments, allowed });
    for (const { writer, tokens } of fresh) {
      const batch = newBatch({ writer, targets: tokens.map((token) => answerOf(sentence, [token])) });
      const copy = tasks.find((task) => task.writer === writer && task.copy?.wording === wordingOf(sentence))?.copy;
      const lines = copy && this.lines.get(copy.file);
      if (copy && lines) lines[copy.line + copy.read().lastLine] += `\n${printHeader(batch)}`;
      else this.added.blockFor(writer, start).batches.push(batch);
    }
    for (const [copy, own] of groupBy(withdrawn, (task) => task.copy as BlockCopy)) {
      const [lines, block] = [this.lines.get(copy.file) ?? [], copy.read()];
      // Its comments have gone to the new writer with it.
      const isEmptied = own.length === block.batches.length && block.comments.join() === comments.join();
      if (isEmptied) lines.fill(undefined, copy.line, copy.line + block.lines.length);
      else for (const { blankLine = 0 } of own) lines[copy.line + blankLine] = undefined;
    }
  }

  /** The files that have changed and the new ones, by their names in the folder. */
  print(): TextFile[] {
    const texts = new Map(this.folder.map(({ name, text }) => [name, text]));
    const changed = this.corpus.files.flatMap(({ name, writers: [writer], eol }) => {
      const lines = (this.lines.get(name) ?? []).filter((line) => line !== undefined);
      const [kept, more] = [lines.join('\n'), this.added.take(this.corpus.people.nameOf(writer))];
      const gap = more && kept ? '\n\n'.slice(/\n{0,2}$/.exec(kept.slice(-2))?.[0].length) : '';
      const text = (kept + gap + more).replaceAll('\n', eol);
      return text === texts.get(name) ? [] : { name: name.replace(/^.*[/\\]/, ''), text };
    });
    return [...changed, ...this.added.print({ avoid: this.folder.map(({ name }) => stemOf(name)) })];
  }
}
