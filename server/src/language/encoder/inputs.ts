import type { Tokenizer } from '@huggingface/tokenizers';

// The network's inputs. They must be what `training/inputs.py` made in training.

const [START, END, UNKNOWN] = [101, 102, 100];
const MOST_PIECES_OF_A_WORD = 6;
/** The tokenizer gives up on a word past 100 characters, so no more of one is read. */
const LONGEST_WORD = 101;

export interface EncoderInputs {
  pieces: number[];
  /** The encoder is uncased, so capitals are an input of their own. */
  shapes: number[];
  /** Where the start mark and each word begin. */
  firsts: number[];
}

function shapeOf(word: string): number {
  if (word === word.toLowerCase()) return 1;
  return word === word.toUpperCase() && word.length > 1 ? 3 : 2;
}

export function piecesOf(tokenizer: Tokenizer, word: string): number[] {
  const plain = word
    .slice(0, LONGEST_WORD)
    .replace(/``|''|[“”]/g, '"')
    .replace(/[‘’`]/g, "'");
  const { ids } = tokenizer.encode(plain, { add_special_tokens: false });
  return ids.length > 0 ? ids.slice(0, MOST_PIECES_OF_A_WORD) : [UNKNOWN];
}

export function encoderInputs(words: readonly string[], pieces: readonly number[][]): EncoderInputs {
  const shapes = pieces.flatMap((own, word) => own.map((_, at) => (at === 0 ? shapeOf(words[word]) : 0)));
  return {
    pieces: [START, ...pieces.flat(), END],
    shapes: [0, ...shapes, 0],
    firsts: [0, ...shapes.flatMap((shape, at) => (shape > 0 ? [at + 1] : []))],
  };
}

/** For the start mark and each word: 2 if the other text has it, 1 if it has its first four letters, or 0. */
export function matches(words: readonly string[], others: readonly string[]): number[] {
  const whole = new Set(others.map((word) => word.toLowerCase()));
  const stems = new Set([...whole].map((word) => word.slice(0, 4)));
  const matchOf = (word: string): number => (whole.has(word) ? 2 : Number(stems.has(word.slice(0, 4))));
  return [0, ...words.map((word) => matchOf(word.toLowerCase()))];
}
