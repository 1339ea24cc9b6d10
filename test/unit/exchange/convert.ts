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

/** Rows of a token table, from cells with spaces between them. Comments stay as they are. */
export const tabbed = (...rows: string[]) =>
  lines(...rows.map((row) => (row.startsWith('#') ? row : row.replaceAll(' ', '\t'))));

export const TREEBANK = tabbed(
  '# newdoc id = mill',
  '# meta::genre = news',
  '# sent_id = m1',
  "# text = The well-known mill didn't turn.",
  '1 The the DET DT _ 5 det _ _',
  '2 well well ADV RB _ 4 advmod _ SpaceAfter=No',
  '3 - - PUNCT HYPH _ 2 punct _ SpaceAfter=No',
  '4 known know VERB VBN _ 5 amod _ _',
  '5 mill mill NOUN NN _ 8 nsubj _ _',
  "6-7 didn't _ _ _ _ _ _ _ _",
  '6 did do AUX VBD _ 8 aux _ _',
  "7 n't not PART RB _ 8 advmod _ _",
  '8 turn turn VERB VB _ 0 root _ SpaceAfter=No',
  '8.1 turn turn VERB VB _ _ _ _ _',
  '9 . . PUNCT . _ 8 punct _ _',
  '',
  '# sent_id = mill-2',
  '# speaker = Ada',
  '1 It it PRON PRP _ 2 nsubj _ _',
  '2 rusted rust VERB VBD _ 0 root _ SpaceAfter=No',
  '3 . . PUNCT . _ 2 punct _ _',
  '',
  '# newdoc id = dam',
  '# sent_id = dam-1',
  '1 Dams dam NOUN NNS _ 2 nsubj _ _',
  '2 leak leak VERB VBP _ 0 root _ _',
);
