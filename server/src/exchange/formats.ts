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
  qasp: {
    title: 'QASP',
    about: 'question, sentence and answer as CSV',
    extension: 'qasp.csv',
    load: () => import('./qasp'),
  },
  jsonl: {
    title: 'JSON Lines',
    about: 'everything, for pandas and Hugging Face',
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
