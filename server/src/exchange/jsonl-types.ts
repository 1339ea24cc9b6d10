// The shape of `export --to jsonl` and of the library's `parse`. Every key is always there, and none is null.

export interface AnswerRecord {
  text: string;
  /** Indices into the sentence's tokens. Empty if the words are not in the sentence. */
  tokens: number[];
  /** `[start, end)` in the sentence's code points, for each unbroken part. */
  offsets: [number, number][];
  /** The words occur more than once and carry no mark, so `tokens` is the first occurrence. */
  ambiguous: boolean;
}

export interface JudgementRecord {
  judge: string;
  verdict: 'answered' | 'invalid' | 'redundant' | 'pending';
  answers: AnswerRecord[];
  redundant_with: string;
  is_ruling: boolean;
  comments: string;
}

export interface PairRecord {
  question: string;
  answers: AnswerRecord[];
  /** The paper's "valid": no validator has rejected it. */
  valid: boolean;
  /** It passes the paper's filter. */
  filtered: boolean;
  writer: string;
  /** An index into the sentence's `batches`. */
  batch: number;
  number: number;
  target: AnswerRecord;
  judgements: JudgementRecord[];
  /** These two are lists with commas. */
  tags: string;
  allow: string;
  comments: string;
}

export interface SentenceRecord {
  id: string;
  /** Empty if unknown. */
  document: string;
  /** In the document, from 1. It is 0 if unknown. */
  position: number;
  /** Its other `# key = value` lines. An export gives every line every key, empty where it has no value. */
  metadata: Record<string, string>;
  sentence: string;
  tokens: string[];
  pairs: PairRecord[];
  batches: { writer: string; targets: AnswerRecord[]; sheet_key: string; comments: string }[];
  allow: string;
  comments: string;
  closing_comments: string;
}
