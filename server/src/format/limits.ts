/** Each is far above real use: the corpus's longest sentence has 123 tokens. `docs/reference/format.md` states them. */
export const LIMITS = {
  fileCharacters: 100_000_000,
  /** Of any file that is read. Other formats are wordier than ours. */
  fileBytes: 400_000_000,
  lineCharacters: 10_000,
  sentenceTokens: 1_000,
  questionCharacters: 1_000,
  blockPairs: 2_000,
  answerGaps: 100,
  /** Agreement compares every two of them. */
  pairJudgements: 200,
  /** Of brackets in `qamr.json`, whose parser is recursive. */
  settingsDepth: 20,
} as const;

export function pastLimit(what: string, limit: number, unit: string): string {
  return `${what} has more than ${limit.toLocaleString('en')} ${unit}, which is the limit.`;
}
