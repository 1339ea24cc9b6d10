import type { Sentence } from '../text/sentence';
import type { Span } from '../text/tokens';

/** The words of a sentence or a question, as written. */
export type Words = readonly { text: string }[];

export type QuestionWord = 'who' | 'what' | 'when' | 'where' | 'why' | 'how' | 'how much' | 'how long';

/** A projective tree with one root. Each list has an item for each word. `tree.ts` walks it. */
export interface Parse {
  /** Penn Treebank tags. */
  tags: string[];
  /** -1 for the root. */
  heads: number[];
  /** The probability of each word's head. */
  confidence: number[];
  /** Universal Dependencies relations, such as `nsubj:pass`. */
  relations: string[];
  /** How well each question word would ask for a phrase with this word in it. A phrase takes its words' mean. */
  askedBy: Record<QuestionWord, number>[];
}

/** What the reader makes of a question about a sentence. */
export interface SpanScores {
  /** The likeliest answers, best first. Their probabilities sum to at most 1. */
  spans: { span: Span; probability: number }[];
  /** The probability that the sentence has no answer. `spans` are scored as if it had one. */
  unanswerable: number;
}

/** All that QAMR asks of a model. Nothing that is stored depends on it. */
export interface LanguageModel {
  parse(sentence: Words): Promise<Parse>;
  scoreSpans(sentence: Words, question: Words): Promise<SpanScores>;
  /** How alike two questions are in meaning, up to 1. */
  compare(question: Words, other: Words): Promise<number>;
}

/** The model could not be started. Whatever needs no model goes on. */
export class ModelError extends Error {
  constructor(cause: string) {
    super(
      `The language model could not be loaded, so there are no suggestions, refined graphs or meaning checks. Reinstall QAMR. (${cause})`,
    );
  }
}

/** For `catch`: what to go on with if the model could not be loaded. */
export function withoutModel<Fallback>(fallback: Fallback): (error: unknown) => Fallback {
  return (error) => {
    if (error instanceof ModelError) return fallback;
    throw error;
  };
}

export interface ParsedSentence extends Sentence {
  parse: Parse;
}

const parsedSentences = new WeakMap<Sentence, ParsedSentence>();

export async function parsed(model: LanguageModel, sentence: Sentence): Promise<ParsedSentence> {
  const parse = await model.parse(sentence.words);
  // What is worked out about a sentence is kept by its identity.
  if (parsedSentences.get(sentence)?.parse !== parse) parsedSentences.set(sentence, { ...sentence, parse });
  return parsedSentences.get(sentence) as ParsedSentence;
}

/** Gives the bytes of a file in `server/models`, or of the runtime. Only an entry point knows where they are. */
export type ReadAsset = (name: string) => Promise<Uint8Array>;
