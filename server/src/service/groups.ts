import type { Corpus, CorpusSentence } from '../corpus/corpus';
import { naturally } from '../corpus/order';
import { InputError } from '../format/input-error';
import { metadataOf } from '../format/metadata';
import { type Checkpoint, stage } from '../job';

export interface Group<Figures> {
  /** Empty for the sentences that lack the key. */
  value: string;
  figures: Figures;
}

/** Measures the sentences of each value of a metadata key, one group at a time. */
export async function groupsOf<Figures>(
  corpus: Corpus,
  key: string,
  checkpoint: Checkpoint,
  measure: (sentences: AsyncIterable<CorpusSentence>) => Promise<Figures>,
): Promise<Group<Figures>[]> {
  const valueOf = new Map<string, string>();
  const keys = new Set<string>();
  for await (const { id, block } of corpus.sentences(stage(checkpoint, 0, 2))) {
    const fields = metadataOf(block);
    for (const own of fields.keys()) keys.add(own);
    valueOf.set(id, fields.get(key) ?? '');
  }
  if (!keys.has(key))
    throw new InputError(`No sentence has a "# ${key} = …" line. Keys: ${[...keys].sort().join(', ') || 'none'}.`);
  const values = [...new Set(valueOf.values())].sort((a, b) => Number(!a) - Number(!b) || naturally(a, b));
  const groups: Group<Figures>[] = [];
  for (const [at, value] of values.entries()) {
    const progress = stage(checkpoint, values.length + at, 2 * values.length);
    groups.push({
      value,
      figures: await measure(corpus.sentences(progress, { only: (id) => valueOf.get(id) === value })),
    });
  }
  return groups;
}
