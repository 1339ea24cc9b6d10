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

/** The part that a phrase plays for a verb. The subject of a passive is its `object`, and its agent is its `subject`. */
export type Role = 'subject' | 'object' | 'oblique' | 'complement' | Exclude<QuestionWord, 'who' | 'what'>;

/** What the role labeller makes of one predicate. It finds what the sentence only implies, too. */
export interface Roles {
  /** For each word, the probability that it is in the argument with each role. */
  words: Record<Role, number>[];
  /** How a person would ask about it: as what happened, happens, will, might or did not. These sum to 1. */
  tenses: Record<'past' | 'present' | 'future' | 'modal' | 'negated', number>;
}

/** All that QAMR asks of a model. Nothing that is stored depends on it. */
export interface LanguageModel {
  parse(sentence: Words): Promise<Parse>;
  scoreSpans(sentence: Words, question: Words): Promise<SpanScores>;
  labelRoles(sentence: Words, predicate: number): Promise<Roles>;
  /** How alike two questions are in meaning, up to 1. */
  compare(question: Words, other: Words): Promise<number>;
}

export type ModelCall = {
  [Method in keyof LanguageModel]: [Method, ...Parameters<LanguageModel[Method]>];
}[keyof LanguageModel];

/** A model whose every call goes through one function, which may queue it, send it away or remember it. */
export function modelThrough(handle: (call: ModelCall) => Promise<unknown>): LanguageModel {
  return {
    parse: (...given) => handle(['parse', ...given]) as Promise<Parse>,
    scoreSpans: (...given) => handle(['scoreSpans', ...given]) as Promise<SpanScores>,
    labelRoles: (...given) => handle(['labelRoles', ...given]) as Promise<Roles>,
    compare: (...given) => handle(['compare', ...given]) as Promise<number>,
  };
}

export function callOn(model: LanguageModel, [method, ...given]: ModelCall): Promise<unknown> {
  return (model[method] as (...own: typeof given) => Promise<unknown>)(...given);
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
