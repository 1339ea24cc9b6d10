import type { Converter } from './conversion';

export interface FormatDescription {
  title: string;
  about: string;
  extension: string;
  only?: 'import' | 'export';
}

/** The one list of foreign formats. Each is loaded on first use. */
export const FORMATS = {
  text: {
    title: 'Plain text',
    about: 'prose, to be split into sentences',
    extension: 'txt',
    only: 'import',
    load: () => import('./plain-text'),
  },
  conllu: {
    title: 'CoNLL-U',
    about: "a treebank's sentences, ids, documents and tokens",
    extension: 'conllu',
    only: 'import',
    load: () => import('./conllu'),
  },
  tsv: { title: 'QAMR corpus', about: 'nine tab-separated columns', extension: 'tsv', load: () => import('./tsv') },
  sentences: {
    title: 'Sentence table',
    about: 'ids and Penn-style tokens',
    extension: 'sentences.tsv',
    load: () => import('./sentence-table'),
  },
  readable: {
    title: 'Readable corpus',
    about: 'sentences with padded questions',
    extension: 'readable.tsv',
    load: () => import('./readable'),
  },
  squad: { title: 'SQuAD', about: 'JSON, version 1.1 or 2.0', extension: 'json', load: () => import('./squad') },
  'squad-flat': {
    title: 'SQuAD rows',
    about: "a line for each question, as in Hugging Face's SQuAD",
    extension: 'squad.jsonl',
    only: 'export',
    load: () => import('./squad-flat'),
  },
  propositions: {
    title: 'Propositions',
    about: 'a line for each predicate, with its arguments, negation and modal',
    extension: 'propositions.jsonl',
    only: 'export',
    load: () => import('./propositions'),
  },
  qasp: {
    title: 'QASP',
    about: 'question, sentence and answer as CSV',
    extension: 'qasp.csv',
    load: () => import('./qasp'),
  },
  jsonl: {
    title: 'JSON Lines',
    about: 'a line for each sentence with all its annotation, for pandas and Hugging Face',
    extension: 'jsonl',
    load: () => import('./jsonl'),
  },
  csv: {
    title: 'Spreadsheet',
    about: 'CSV with a row for each pair',
    extension: 'csv',
    load: () => import('./spreadsheet'),
  },
  qamr: {
    title: 'QAMR',
    about: 'one file in this format',
    extension: 'export.qamr',
    only: 'export',
    load: () => import('./qamr'),
  },
} satisfies Record<string, FormatDescription & { load(): Promise<{ converter: Converter }> }>;

export type Format = keyof typeof FORMATS;

export function formatsFor(direction: 'import' | 'export'): (FormatDescription & { format: Format })[] {
  return (Object.entries(FORMATS) as [Format, FormatDescription][])
    .filter(([, { only = direction }]) => only === direction)
    .map(([format, { title, about, extension }]) => ({ format, title, about, extension }));
}

/** The extensions of the files in a folder that an import takes. */
export function importedExtensions(from?: Format): string[] {
  const others: Partial<Record<Format, string>> = { text: 'md', squad: 'jsonl' };
  const extensions = formatsFor('import')
    .filter(({ format }) => from === undefined || format === from)
    .flatMap(({ format, extension }) => [extension.replace(/^.*\./, ''), others[format] ?? []].flat());
  return [...new Set(extensions)];
}
