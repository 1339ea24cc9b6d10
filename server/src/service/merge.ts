import type { Corpus } from '../corpus/corpus';
import type { Conflict } from '../corpus/merge/conflicts';
import { byText } from '../corpus/order';
import { counted, total } from '../figures';
import { InputError } from '../format/input-error';
import { pairsOf } from '../format/model';
import { printBlocks } from '../format/print';
import type { FileInput, JobResult } from '../job';
import type { JobContext } from './context';

export interface MergeInput {
  files: FileInput[];
  /** The file that the result will replace. If it is an earlier merge of these sentences, it is merged too. */
  replacing?: FileInput;
}

export interface MergeResult extends JobResult {
  conflicts: Conflict[];
  /** The file that it is `replacing` was merged too, so nothing in that is lost. */
  holdsReplaced: boolean;
}

const nameOf = (file: FileInput): string => (typeof file === 'string' ? file : file.name);

/** An earlier corpus holds rulings that are nowhere else, so replacing it must not lose them. */
async function withEarlierMerge({ files, replacing }: MergeInput, context: JobContext): Promise<Corpus> {
  if (replacing === undefined || files.some((file) => nameOf(file) === nameOf(replacing))) return context.corpus(files);
  const name = nameOf(replacing);
  const both = await context.corpus([...files, replacing]);
  const isEarlier =
    both.files.some((file) => file.name === name && file.kind === 'merge') && both.sharesSentences(name);
  return isEarlier ? both : context.corpus(files);
}

export async function merge(input: MergeInput, context: JobContext): Promise<MergeResult> {
  const corpus = (await withEarlierMerge(input, context)).requireWork();
  // Its comments would have no place in the result.
  const remarks = corpus.files.find(({ strayBlocks }) => strayBlocks.length > 0);
  if (remarks) throw new InputError('This file has comments but no sentence. Leave it out.', undefined, remarks.name);
  const kinds = new Set(corpus.files.map(({ kind }) => kind));
  // Putting the parts of a split together again gives the corpus as it was.
  const recording = kinds.has('merge') || !kinds.has('outline');
  const { eol } = corpus;
  const holdsReplaced = corpus.files.some(
    ({ name, kind }) => input.replacing && name === nameOf(input.replacing) && kind !== 'test',
  );
  const result: MergeResult = { messages: [], conflicts: [], holdsReplaced, pieces: pieces() };

  async function* pieces(): AsyncGenerator<string> {
    const counts = { pairs: 0, judgements: 0, pending: 0, displaced: 0, corrected: 0 };
    let separator = '';
    for await (const sentence of corpus.sentences(context.checkpoint, { recording: () => true })) {
      for (const { judgements } of pairsOf(sentence.block)) {
        counts.pairs++;
        for (const { verdict } of judgements) counts[verdict === 'pending' ? 'pending' : 'judgements']++;
      }
      counts.displaced += sentence.displaced;
      counts.corrected += Number(sentence.isCorrected);
      result.conflicts.push(...sentence.conflicts);
      const text = separator + printBlocks([sentence.stored(recording)]);
      yield eol === '\n' ? text : text.replaceAll('\n', eol);
      separator = '\n';
    }
    result.conflicts.sort((a, b) => byText(a.file, b.file) || a.line - b.line || byText(a.message, b.message));
    const judgements =
      counted(counts.judgements, 'judgement') + (counts.pending > 0 ? ` (${counts.pending} more to come)` : '');
    result.messages.push(
      `${[counted(corpus.size, 'sentence'), counted(counts.pairs, 'pair'), judgements, counted(result.conflicts.length, 'conflict')].join(', ')}.`,
    );
    if (counts.corrected > 0) result.messages.push(`Sentences that a file corrected: ${counts.corrected}.`);
    if (counts.displaced > 0) {
      result.messages.push(
        `Pairs, answers and judgements that newer ones displaced, kept as "# displaced:" comments: ${counts.displaced}.`,
      );
    }
    const drafts = total(corpus.files, (file) => file.drafts);
    if (drafts > 0) result.messages.push(`Drafts that nobody has accepted, left out: ${drafts}.`);
    if (kinds.has('test')) result.messages.push('Qualification sheets are left out.');
  }
  return result;
}
