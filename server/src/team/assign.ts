import { findPlainText, stemOf } from '../exchange/plain-text';
import { counted, groupBy, total } from '../figures';
import { isDraftLine } from '../format/draft-line';
import { InputError } from '../format/input-error';
import { splitLines } from '../format/lines';
import type { Block } from '../format/model';
import { Corpus } from '../corpus/corpus';
import { refuseFaulty } from '../corpus/files';
import { areClose } from '../corpus/identity';
import { matchBy } from '../corpus/merge/batch';
import { byText } from '../corpus/order';
import { wordingOf } from '../corpus/sheet-keys';
import { type Checkpoint, type JobResult, stage, type TextFile, uniqueIds } from '../job';
import { checkHeadcount, Dealer, teamOf } from './dealing';
import { targetGroups } from './targets';
import { type Task, TaskFiles, type TaskSentence } from './task-files';

export interface Assignment {
  writers: string[];
  /** The writers of each group of target words, or of each whole sentence. */
  perGroup: number;
  wholeSentences?: boolean;
}

/** A sentence to assign. It is read again when it is written out, so that memory holds only text. */
interface Given {
  id: string;
  hasOwnId: boolean;
  wording: string;
  groups: number[][];
  read: () => Block;
}

const isPlainText = ({ name }: TextFile): boolean => /\.txt$/i.test(name);

async function readersOf(file: TextFile, checkpoint: Checkpoint): Promise<(() => Block)[]> {
  if (isPlainText(file)) return findPlainText(file).map((found) => () => found.build());
  return (await Corpus.read([file], checkpoint)).index.map(({ copies: [copy] }) => () => {
    const block = copy.read();
    refuseFaulty(block, copy);
    return block;
  });
}

async function sentencesIn(files: readonly TextFile[], checkpoint: Checkpoint): Promise<Given[]> {
  const given: Given[] = [];
  for (const [done, file] of files.toSorted((a, b) => byText(a.name, b.name)).entries()) {
    for (const [at, read] of (await readersOf(file, stage(checkpoint, done, files.length))).entries()) {
      await checkpoint(done + 1, files.length);
      const { id, sentence } = read();
      // A merge tells a changed sentence by its id, so each needs one.
      const name = id ?? `${stemOf(file.name)}-${at + 1}`;
      given.push({
        id: name,
        hasOwnId: id !== undefined && !isPlainText(file),
        wording: wordingOf(sentence),
        groups: targetGroups(sentence),
        read,
      });
    }
  }
  return given;
}

/** The sentences that the task files have already, perhaps corrected, or under an id that `assign` made. */
function alreadyDealt(given: readonly Given[], dealt: readonly TaskSentence[]): Map<Given, TaskSentence> {
  const ofId = new Map(dealt.map((sentence) => [sentence.id, sentence]));
  const isNamesake = ({ id, wording }: Given): boolean =>
    ofId.get(id)?.wordings.some((other) => areClose(wording, other)) ?? false;
  return matchBy(
    given,
    dealt,
    [({ id, wording }) => `${id}\n${wording}`, ({ id, wordings }) => `${id}\n${wordings[0]}`],
    [({ wording, hasOwnId }) => (hasOwnId ? undefined : wording), ({ wordings }) => wordings[0]],
    [(one) => (isNamesake(one) ? one.id : undefined), ({ id }) => id],
  );
}

/** Gives newcomers the last blank tasks of those who have most left. Returns the tasks that were taken away. */
function shareOut(
  sentences: readonly TaskSentence[],
  { loads }: Dealer,
  newcomers: readonly string[],
): Map<TaskSentence, Task[]> {
  const withdrawn = new Map<TaskSentence, Task[]>();
  const blank = groupBy(
    sentences.flatMap((sentence) =>
      sentence.tasks.filter(({ blankLine }) => blankLine !== undefined).map((task) => ({ sentence, task })),
    ),
    ({ task }) => task.writer,
  );
  const loadOf = (name: string): number => loads.get(name) ?? 0;
  for (;;) {
    const taker = newcomers.toSorted((a, b) => loadOf(a) - loadOf(b)).at(0);
    const giver = [...loads.keys()].filter((name) => blank.get(name)?.length).sort((a, b) => loadOf(b) - loadOf(a))[0];
    const last = taker !== undefined && loadOf(giver) - loadOf(taker) > 1 ? blank.get(giver)?.pop() : undefined;
    if (!last || taker === undefined) return withdrawn;
    const { sentence, task } = last;
    if (sentence.tasks.some(({ writer, tokens }) => writer === taker && tokens.join() === task.tokens.join())) continue;
    sentence.tasks[sentence.tasks.indexOf(task)] = { writer: taker, tokens: task.tokens };
    withdrawn.set(sentence, [...(withdrawn.get(sentence) ?? []), task]);
    loads.set(giver, loadOf(giver) - 1).set(taker, loadOf(taker) + 1);
  }
}

/** Deals the sentences to the writers, adding to any task files among those of the `folder`. */
export async function assignTasks(
  files: readonly TextFile[],
  folder: readonly TextFile[],
  { writers, perGroup, wholeSentences }: Assignment,
  checkpoint: Checkpoint,
): Promise<JobResult> {
  const tasks = await TaskFiles.read(folder, stage(checkpoint, 0, 3));
  const team = teamOf(writers, 'writer').map((name) => tasks.corpus.people.nameOf(name));
  checkHeadcount(perGroup, 'writers for each group');
  if (perGroup > team.length) {
    throw new InputError(`Each group needs ${perGroup} writers. Name more than ${team.length}, or ask for fewer.`);
  }
  const given = await sentencesIn(files, stage(checkpoint, 1, 3));
  if (given.every(({ groups }) => groups.length === 0))
    throw new InputError('There is no sentence with a content word to assign.');
  const known = alreadyDealt(given, tasks.sentences);
  const fresh = given.filter((one) => !known.has(one));
  const ids = uniqueIds([...tasks.sentences, ...fresh]).slice(tasks.sentences.length);

  const dealer = new Dealer(team);
  const earlier = groupBy(
    tasks.sentences.flatMap((sentence) => sentence.tasks),
    ({ writer }) => writer,
  );
  for (const name of team)
    dealer.loads.set(
      name,
      total(earlier.get(name) ?? [], (task) => Number(!task.isFinished)),
    );
  const topUp = (sentence: TaskSentence, groups: readonly (readonly number[])[]): void => {
    for (const tokens of groups) {
      const taken = sentence.tasks.filter((task) => task.tokens.join() === tokens.join()).map(({ writer }) => writer);
      const chosen = dealer.deal(Math.max(0, perGroup - taken.length), 1, (name) => !taken.includes(name));
      sentence.tasks.push(...chosen.map((writer) => ({ writer, tokens })));
    }
  };
  for (const sentence of known.values())
    topUp(
      sentence,
      [...groupBy(sentence.tasks, ({ tokens }) => tokens.join()).values()].map(([task]) => task.tokens),
    );
  const skipped: string[] = [];
  const added = fresh.flatMap(({ groups, wording, read }, at) => {
    const sentence = { id: ids[at], wordings: [wording], tasks: [], read };
    if (groups.length > 0) topUp(sentence, wholeSentences ? [[]] : groups);
    else skipped.push(ids[at]);
    return groups.length > 0 ? sentence : [];
  });
  const newcomers = team.filter((name) => !earlier.has(name));
  const withdrawn = shareOut(tasks.sentences, dealer, newcomers);
  const all = [...tasks.sentences, ...added];
  for (const [done, sentence] of all.entries()) {
    await checkpoint(2 + done / all.length, 3);
    tasks.update(sentence, withdrawn.get(sentence) ?? []);
  }

  const shares = [...dealer.loads].map(([writer, load]) => `${writer} ${load}`).join(', ');
  const messages = [
    `Dealt ${counted(added.length, 'sentence')}. Batches${earlier.size > 0 ? ' left' : ''}: ${shares}.`,
  ];
  if (known.size > 0) messages.push(`Already in the task files: ${counted(known.size, 'sentence')}.`);
  if (withdrawn.size > 0)
    messages.push(`Blank batches moved to new writers: ${total([...withdrawn.values()], ({ length }) => length)}.`);
  if (skipped.length > 0) messages.push(`Skipped for having no content word: ${skipped.join(', ')}.`);
  const renamed = ids.filter((id, at) => id !== fresh[at].id);
  if (renamed.length > 0) messages.push(`Repeated ids were made unique: ${renamed.join(', ')}.`);
  if (files.some(({ text }) => splitLines(text).some(isDraftLine)))
    messages.push('Drafts are left out. Run "qamr draft" on each task file to draft its own.');
  return { files: tasks.print(), messages };
}
