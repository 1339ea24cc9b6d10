import { refuseFaulty } from '../../../server/src/corpus/files';
import type { Format } from '../../../server/src/exchange/formats';
import { Document } from '../../../server/src/format/document';
import type { ExportInput } from '../../../server/src/service/export';
import { service } from '../../support/service';

export const lines = (...rows: string[]) => `${rows.join('\n')}\n`;

export async function imported(from: Format | undefined, text: string, sentences?: string) {
  const table = sentences === undefined ? undefined : { name: 'sentences.tsv', text: sentences };
  const { output = '', messages } = await service.import({ files: [{ name: 'in', text }], from, sentences: table });
  const document = new Document(output);
  for (const { block, firstLine } of document.entries) refuseFaulty(block, { line: firstLine });
  return { output, messages, blocks: document.sentenceEntries().map((entry) => entry.block) };
}

export async function exported(to: Format, text: string, options: Partial<ExportInput> = {}) {
  const { output = '', messages } = await service.export({ files: [{ name: 'in.qamr', text }], to, ...options });
  return { output, messages };
}

export const PAIR_FORMATS = ['tsv', 'readable', 'squad', 'qasp', 'jsonl', 'csv'] as const;

/** Exports and imports again. Only the corpus's rows need the sentence table. */
export async function through(format: (typeof PAIR_FORMATS)[number], text: string) {
  const sentences = format === 'tsv' ? (await exported('sentences', text)).output : undefined;
  return imported(format, (await exported(format, text)).output, sentences);
}

export const TEAM_FILE = lines(
  '# id = h1',
  'The council closed the bridge (again) after a storm tore the bridge.',
  '@ana: council, closed',
  'Who closed the bridge? - The council',
  '  :target council',
  '  > ben: council',
  '  > chi: The council',
  'Who shut it? - council',
  '  :target closed',
  '  > ben: !redundant Who closed the bridge?',
  '  > chi: !invalid',
  'The storm tore what? - the bridge[2]',
  '  :target closed',
  '  :number 4',
  '  > ben: bridge[2]',
  '  > chi:',
  '@ben: storm',
  'What tore something? - a ... tore',
  '  :target storm',
  '  > ana: storm',
  '  > chi: a storm',
);
