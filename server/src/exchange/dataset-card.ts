import { counted, total } from '../figures';
import type { Features, FeatureType } from './conversion';
import type { Split } from './partition';

export interface SplitFigures {
  split: Split;
  file: string;
  /** The file has no row. */
  isEmpty: boolean;
  documents: number;
  sentences: number;
  /** Those that name no document. */
  looseSentences: number;
  tokens: number;
  pairs: number;
  judgedPairs: number;
  rejectedPairs: number;
}

export interface Card {
  /** The format's title and what it holds. */
  format: string;
  /** Which pairs were selected. */
  selection: string;
  partition: string;
  seed: number;
  splits: SplitFigures[];
  writers: number;
  validators: number;
  /** Only a format that has them loads with `datasets`. */
  features?: Features;
  /** What the export changed or left out. */
  changes: string[];
}

/** A type as Hugging Face's cards spell it. */
function typeOf(type: FeatureType): object {
  if (typeof type === 'string') return { dtype: type };
  if (!Array.isArray(type)) return { struct: fieldsOf(type) };
  const [item] = type;
  return { list: typeof item === 'string' ? item : Array.isArray(item) ? typeOf(item) : fieldsOf(item) };
}

function fieldsOf(features: Features): object[] {
  return Object.entries(features).map(([name, type]) => ({ name, ...typeOf(type) }));
}

/**
 * JSON is also YAML, and needs no care over quoting. The types are declared because a loader guesses them from the
 * start of `train`, where a list may always be empty. It also refuses an empty file.
 */
function frontMatter({ splits, features }: Card): string[] {
  const files = splits.filter(({ isEmpty }) => !isEmpty).map(({ split, file }) => ({ split, path: file }));
  return [
    '---',
    'language: [en]',
    'task_categories: [question-answering]',
    'tags: [qamr]',
    ...(features
      ? [
          `configs: ${JSON.stringify([{ config_name: 'default', data_files: files }])}`,
          'dataset_info:',
          '  features:',
          ...fieldsOf(features).map((field) => `    - ${JSON.stringify(field)}`),
        ]
      : []),
    '---',
  ];
}

/** The `README.md` of a partitioned export. It names nobody, and holds no date, so that it changes only with the data. */
export function printCard(card: Card): string {
  const { splits, partition, seed, writers, validators, changes } = card;
  const sum = (key: Exclude<keyof SplitFigures, 'split' | 'file' | 'isEmpty'>): number =>
    total(splits, (split) => split[key]);
  const columns = ['documents', 'sentences', 'tokens', 'pairs'] as const;
  const row = (name: string, counts: number[]): string =>
    `| ${[name, ...counts.map((count) => count.toLocaleString('en'))].join(' | ')} |`;
  const loose = sum('looseSentences');
  const paragraphs = [
    frontMatter(card),
    ['# Question-Answer Meaning Representations'],
    [
      `This dataset has ${counted(sum('pairs'), 'question-answer pair')} about ${counted(sum('sentences'), 'sentence')}.`,
      'Each question is about one sentence, and its answer is words of that sentence.',
      'The scheme is that of Michael et al., *Crowdsourcing Question-Answer Meaning Representations* (arXiv 1711.05885).',
    ],
    [`The format is ${card.format}. ${card.selection}`],
    ...(card.features ? [['```python', 'dataset = datasets.load_dataset("path/to/this/folder")', '```']] : []),
    ['## Splits'],
    [
      '| Split | Documents | Sentences | Tokens | Pairs |',
      '|---|--:|--:|--:|--:|',
      ...splits.map((split) =>
        row(
          split.split,
          columns.map((key) => split[key]),
        ),
      ),
      row('all', columns.map(sum)),
    ],
    [
      `Each document was drawn into one split, with the chances ${partition} and the seed ${seed}.`,
      'It stays there when the corpus grows.',
      ...(loose > 0 ? [`Sentences that name no document, each drawn on its own: ${loose.toLocaleString('en')}.`] : []),
    ],
    ['## Annotation'],
    [
      `- Named writers: ${writers}.`,
      `- Validators and adjudicators: ${validators}.`,
      `- Selected pairs that one of them judged: ${sum('judgedPairs').toLocaleString('en')}.`,
      `- Selected pairs that one of them rejected: ${sum('rejectedPairs').toLocaleString('en')}.`,
    ],
    ...(changes.length > 0 ? [['## What the export changed'], changes.map((change) => `- ${change}`)] : []),
    ['## Source and licence'],
    ['Before you publish this, say here where the sentences come from, who annotated them, and which licence applies.'],
  ];
  return `${paragraphs.map((lines) => lines.join('\n')).join('\n\n')}\n`;
}
