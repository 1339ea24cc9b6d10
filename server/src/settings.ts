import * as v from 'valibot';

export const SEVERITIES = ['error', 'warning', 'information', 'hint'] as const;
export type Severity = (typeof SEVERITIES)[number];

/** A check's code, and its severity unless a project gives another. */
export interface CheckDefault {
  code: string;
  severity: Severity | 'off';
}

const level = v.picklist([...SEVERITIES, 'off']);
const described = <Schema extends v.GenericSchema>(schema: Schema, text: string): Schema =>
  v.pipe(schema, v.description(text)) as unknown as Schema;
const whole = v.pipe(v.number(), v.integer(), v.minValue(0));
const cents = v.pipe(v.number(), v.minValue(0));

const SETTINGS = v.strictObject({
  $schema: v.optional(v.string()),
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

/** A project's `qamr.json`. It is written out, so that the library's types need no other package. */
export interface Settings {
  /** By code. Read it with `severityOf`. */
  checks: Record<string, Severity | 'off' | undefined>;
  maxQuestionLength: number;
  graphMethod: 'refined' | 'paper';
  tags: string[];
  suggestions: boolean;
  rules?: string;
  /** The text of the `rules` file. */
  teamRules?: string;
  pay: Record<
    'writerBatch' | 'writerBonusStep' | 'validatorBatch' | 'validatorExtraQuestion' | 'validatorIncludedQuestions',
    number
  >;
}

export const DEFAULT_SETTINGS: Settings = { ...v.parse(SETTINGS, {}), checks: {} };

export function severityOf({ code, severity }: CheckDefault, { checks }: Settings): Severity | 'off' {
  return checks[code] ?? severity;
}

/** The build also turns this into the JSON schema that completes and checks the file in the editor. */
export function settingsSchema(checks: readonly CheckDefault[]): v.GenericSchema<unknown, Settings> {
  const levels = v.strictObject(
    Object.fromEntries(checks.map(({ code, severity }) => [code, v.optional(level, severity)])),
  );
  return v.strictObject({
    ...SETTINGS.entries,
    checks: v.optional(described(levels, 'The severity of each check, or "off".'), {}),
  });
}
