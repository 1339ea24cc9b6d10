import { findNodeAtLocation, getNodeValue, type ParseError, parseTree } from 'jsonc-parser';
import * as v from 'valibot';
import { inFile, InputError } from './format/input-error';
import { SETTINGS_FILE } from './settings-file';

export const SEVERITIES = ['error', 'warning', 'information', 'hint'] as const;
export type Severity = (typeof SEVERITIES)[number];

export const DEFAULT_SEVERITIES = {
  syntax: 'error',
  'duplicate-id': 'error',
  'yes-no-question': 'error',
  'either-or-question': 'error',
  'answer-not-in-sentence': 'error',
  'duplicate-question': 'warning',
  'redundant-question': 'warning',
  'no-sentence-word': 'warning',
  'no-question-word': 'warning',
  'question-about-wording': 'warning',
  'ambiguous-answer': 'warning',
  'missing-answer': 'warning',
  'moved-answer': 'warning',
  'open-target': 'warning',
  'missing-judgement': 'warning',
  'bad-redundancy-link': 'error',
  'question-word-not-first': 'information',
  'missing-question-mark': 'information',
  'question-too-long': 'off',
  'uncovered-word': 'hint',
} as const satisfies Record<string, Severity | 'off'>;

export type Code = keyof typeof DEFAULT_SEVERITIES;

const level = v.picklist([...SEVERITIES, 'off']);
const described = <Schema extends v.GenericSchema>(schema: Schema, text: string): Schema =>
  v.pipe(schema, v.description(text)) as unknown as Schema;
const whole = v.pipe(v.number(), v.integer(), v.minValue(0));
const cents = v.pipe(v.number(), v.minValue(0));

const checks = Object.fromEntries(
  Object.entries(DEFAULT_SEVERITIES).map(([code, severity]) => [code, v.optional(level, severity)]),
) as Record<Code, v.OptionalSchema<typeof level, Severity | 'off'>>;

/** The build turns this into the JSON schema that completes and checks the file in the editor. */
export const SETTINGS_SCHEMA = v.strictObject({
  $schema: v.optional(v.string()),
  checks: v.optional(described(v.strictObject(checks), 'The severity of each check, or "off".'), {}),
  maxQuestionLength: v.optional(described(whole, 'The characters that question-too-long allows.'), 50),
  graphMethod: v.optional(described(v.picklist(['refined', 'paper']), 'How graphs are induced.'), 'refined'),
  tags: v.optional(described(v.array(v.string()), 'The phenomenon tags to offer.'), [
    'VAR',
    'SYN',
    'ROLE',
    'CO',
    'IMP',
    'INF',
  ]),
  suggestions: v.optional(
    described(v.boolean(), 'Whether anyone in this project is offered suggested answers and pairs.'),
    true,
  ),
  rules: v.optional(
    described(v.string(), 'A file from "qamr rules learn", relative to this one, to add to the shipped rules.'),
  ),
  pay: v.optional(
    described(
      v.strictObject({
        writerBatch: v.optional(described(cents, 'For writing one pair for each target of a group.'), 20),
        writerBonusStep: v.optional(described(cents, 'The k-th extra valid pair earns this times k + 1.'), 3),
        validatorBatch: v.optional(described(cents, 'For judging a batch.'), 10),
        validatorExtraQuestion: v.optional(described(cents, 'For each question past the included ones.'), 2),
        validatorIncludedQuestions: v.optional(described(whole, 'The questions that the pay for a batch covers.'), 4),
      }),
      'Rates, in cents.',
    ),
    {},
  ),
});

export type Settings = v.InferOutput<typeof SETTINGS_SCHEMA> & {
  /** The text of the `rules` file. */
  teamRules?: string;
};

export const DEFAULT_SETTINGS: Settings = v.parse(SETTINGS_SCHEMA, {});

export function parseSettings(text: string): Settings {
  const errors: ParseError[] = [];
  const tree = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  const lineAt = (offset: number): number => text.slice(0, offset).split('\n').length;
  if (errors.length > 0) throw new InputError('This is not valid JSON.', lineAt(errors[0].offset));
  if (!tree) return DEFAULT_SETTINGS;
  const result = v.safeParse(SETTINGS_SCHEMA, getNodeValue(tree));
  if (result.success) return result.output;
  const [issue] = result.issues;
  const path = issue.path?.map(({ key }) => key as string) ?? [];
  const fault =
    issue.expected === 'never'
      ? 'is not a setting'
      : `must be ${issue.expected ?? 'a whole number'}, not ${issue.received}`;
  throw new InputError(
    `"${path.join('.') || SETTINGS_FILE}" ${fault}.`,
    lineAt(findNodeAtLocation(tree, path)?.offset ?? 0),
  );
}

/** Reads the nearest project file. `read` gives a file's text, or nothing if there is no such file. */
export async function findSettings(
  foldersNearestFirst: readonly string[],
  read: (folder: string, name: string) => Promise<{ name: string; text: string } | undefined>,
): Promise<Settings> {
  for (const folder of foldersNearestFirst) {
    const file = await read(folder, SETTINGS_FILE);
    if (!file) continue;
    const settings = inFile(file.name, () => parseSettings(file.text));
    if (settings.rules === undefined) return settings;
    const rules = await read(folder, settings.rules);
    if (!rules) throw new InputError(`The rules file "${settings.rules}" does not exist.`, undefined, file.name);
    const { readRules } = await import('./suggest/rule-file');
    inFile(rules.name, () => readRules(rules.text));
    return { ...settings, teamRules: rules.text };
  }
  return DEFAULT_SETTINGS;
}
