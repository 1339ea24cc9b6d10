// What each format is called. The readers and writers are in `import.ts` and `export.ts`, which load on first use.

export const FORMATS = {
  text: { title: 'Plain text', about: 'prose, to be split into sentences', extension: 'txt' },
  tsv: { title: 'QAMR corpus', about: 'nine tab-separated columns', extension: 'tsv' },
  sentences: { title: 'Sentence table', about: 'ids and Penn-style tokens', extension: 'sentences.tsv' },
  readable: { title: 'Readable corpus', about: 'sentences with padded questions', extension: 'readable.tsv' },
  squad: { title: 'SQuAD', about: 'JSON, version 1.1 or 2.0', extension: 'json' },
  qasp: { title: 'QASP', about: 'question, sentence and answer as CSV', extension: 'qasp.csv' },
  jsonl: { title: 'JSON Lines', about: 'everything, for pandas and Hugging Face', extension: 'jsonl' },
  csv: { title: 'Spreadsheet', about: 'CSV with a row for each pair', extension: 'csv' },
  qamr: { title: 'QAMR', about: 'one file in this format', extension: 'export.qamr' },
} as const;

export type Format = keyof typeof FORMATS;
export type ImportFormat = Exclude<Format, 'qamr'>;
export type ExportFormat = Exclude<Format, 'text'>;

export const IMPORT_FORMATS = Object.keys(FORMATS).filter((format) => format !== 'qamr') as ImportFormat[];
export const EXPORT_FORMATS = Object.keys(FORMATS).filter((format) => format !== 'text') as ExportFormat[];
