import { Tokenizer } from '@huggingface/tokenizers';
import { LRUCache } from 'lru-cache';
import { env, InferenceSession, Tensor } from 'onnxruntime-web/wasm';
import type { LanguageModel, Parse, QuestionWord, ReadAsset, Role, Roles, SpanScores, Words } from '../model';
import { bestTree } from './best-tree';
import { encoderInputs, matches, piecesOf } from './inputs';

// The shipped model. `training/network.py` describes it.

export const RUNTIME_FILE = 'ort-wasm-simd-threaded.wasm';
const WIDTH = 384;
/** A longer text is encoded in stretches of this many word pieces. The corpus's longest sentence has 160. */
const LONGEST_STRETCH = 200;
const LONGEST_QUESTION = 64;
/** Fewer than one in a thousand of the corpus's answers is longer. */
const LONGEST_ANSWER = 50;
const SPANS_KEPT = 30;
/** About 15 MB of states. */
const WORDS_REMEMBERED = 10_000;

interface Vocabulary {
  tags: string[];
  relations: string[];
  questionWords: QuestionWord[];
  roles: Role[];
  tenses: (keyof Roles['tenses'])[];
  tokenizer: object;
}

interface Encoding {
  /** A row for the start mark, and one for each word. */
  states: Float32Array;
  meaning: Float32Array;
  /** Decoded when asked for, since a question's never is. */
  parse: () => Parse;
}

const integers = (values: readonly number[]): Tensor => new Tensor('int64', BigInt64Array.from(values, BigInt));

function joined(parts: readonly Float32Array[]): Float32Array {
  const all = new Float32Array(parts.reduce((sum, part) => sum + part.length, 0));
  parts.reduce((at, part) => (all.set(part, at), at + part.length), 0);
  return all;
}

function rowOf<Name extends string>(
  values: ArrayLike<number>,
  row: number,
  names: readonly Name[],
): Record<Name, number> {
  return Object.fromEntries(names.map((name, at) => [name, values[row * names.length + at]])) as Record<Name, number>;
}

/** Each later stretch hangs under the first one's root. */
function joinedParse(parses: readonly Parse[]): Parse {
  const root = parses[0].heads.indexOf(-1);
  return parses.reduce((all, next) => ({
    tags: [...all.tags, ...next.tags],
    heads: [...all.heads, ...next.heads.map((head) => (head < 0 ? root : head + all.heads.length))],
    relations: [...all.relations, ...next.relations.map((name) => (name === 'root' ? 'parataxis' : name))],
    confidence: [...all.confidence, ...next.confidence],
    askedBy: [...all.askedBy, ...next.askedBy],
  }));
}

class Encoder implements LanguageModel {
  private readonly tokenizer: Tokenizer;
  private readonly encodings = new LRUCache<string, Promise<Encoding>>({
    maxSize: WORDS_REMEMBERED,
    sizeCalculation: (_, key) => key.split('\n').length,
  });

  /** Loaded when first needed, since checks, answers and graphs do without it. */
  private labeller?: Promise<InferenceSession>;

  constructor(
    private readonly vocabulary: Vocabulary,
    private readonly encoder: InferenceSession,
    private readonly reader: InferenceSession,
    private readonly read: ReadAsset,
  ) {
    this.tokenizer = new Tokenizer(vocabulary.tokenizer, {});
  }

  async parse(sentence: Words): Promise<Parse> {
    return (await this.encode(sentence.map(({ text }) => text))).parse();
  }

  async compare(question: Words, other: Words): Promise<number> {
    const [a, b] = [await this.encode(asQuestion(question)), await this.encode(asQuestion(other))];
    return a.meaning.reduce((sum, value, at) => sum + value * b.meaning[at], 0);
  }

  async scoreSpans(sentence: Words, question: Words): Promise<SpanScores> {
    const [words, asked] = [sentence.map(({ text }) => text), asQuestion(question)];
    const states = joined([(await this.encode(words)).states, (await this.encode(asked)).states]);
    const marks = [...matches(words, asked), ...matches(asked, words).map((mark) => mark + 3)];
    const output = await this.reader.run({
      states: new Tensor(states, [marks.length, WIDTH]),
      marks: integers(marks),
    });
    const scores = output.spans.data as Float32Array;
    const spans: SpanScores['spans'] = [];
    for (let start = 0; start < words.length; start++) {
      for (let end = start + 1; end <= Math.min(words.length, start + LONGEST_ANSWER); end++) {
        spans.push({ span: [start, end], probability: Math.exp(scores[(start + 1) * marks.length + end]) });
      }
    }
    const total = spans.reduce((sum, { probability }) => sum + probability, 0);
    return {
      spans: spans
        .sort((a, b) => b.probability - a.probability)
        .slice(0, SPANS_KEPT)
        .map(({ span, probability }) => ({ span, probability: probability / total })),
      unanswerable: 1 / (1 + total / Math.exp(scores[0])),
    };
  }

  async labelRoles(sentence: Words, predicate: number): Promise<Roles> {
    const { states } = await this.encode(sentence.map(({ text }) => text));
    this.labeller ??= this.read('roles.onnx').then((bytes) => InferenceSession.create(bytes));
    const output = await (
      await this.labeller
    ).run({
      states: new Tensor(states, [sentence.length + 1, WIDTH]),
      predicate: integers([predicate + 1]),
    });
    const { roles, tenses } = this.vocabulary;
    return {
      words: sentence.map((_, word) => rowOf(output.roles.data as Float32Array, word + 1, roles)),
      tenses: rowOf(output.tenses.data as Float32Array, 0, tenses),
    };
  }

  private encode(words: readonly string[]): Promise<Encoding> {
    const key = words.join('\n');
    let encoding = this.encodings.get(key);
    if (!encoding) this.encodings.set(key, (encoding = this.encodeInStretches(words)));
    return encoding;
  }

  private async encodeInStretches(words: readonly string[]): Promise<Encoding> {
    const pieces = words.map((word) => piecesOf(this.tokenizer, word));
    const stretches: Encoding[] = [];
    for (let start = 0, end = 0; stretches.length === 0 || start < words.length; start = end) {
      for (let size = 0; end < words.length && size < LONGEST_STRETCH;) size += pieces[end++].length;
      stretches.push(await this.encodeStretch(words.slice(start, end), pieces.slice(start, end)));
    }
    return {
      states: joined(stretches.map(({ states }, at) => states.subarray(at > 0 ? WIDTH : 0))),
      meaning: stretches[0].meaning,
      parse: () => joinedParse(stretches.map((stretch) => stretch.parse())),
    };
  }

  private async encodeStretch(words: readonly string[], pieces: readonly number[][]): Promise<Encoding> {
    const inputs = Object.entries(encoderInputs(words, pieces)) as [string, number[]][];
    const output = await this.encoder.run(Object.fromEntries(inputs.map(([name, ids]) => [name, integers(ids)])));
    const [tags, arcs, relations, asked] = ['tags', 'arcs', 'relations', 'asked'].map(
      (name) => output[name].data as ArrayLike<number>,
    );
    const names = this.vocabulary;
    const cell = (dependent: number, head: number): number => (dependent + 1) * (words.length + 1) + head + 1;
    const parse = (): Parse => {
      const heads = bestTree(words.length, (dependent, head) => arcs[cell(dependent, head)]);
      return {
        tags: words.map((_, word) => names.tags[tags[word + 1]]),
        heads,
        confidence: heads.map((head, word) => Math.exp(arcs[cell(word, head)])),
        relations: heads.map((head, word) => (head < 0 ? 'root' : names.relations[relations[cell(word, head)]])),
        askedBy: words.map((_, word) => rowOf(asked, word + 1, names.questionWords)),
      };
    };
    return { states: output.states.data as Float32Array, meaning: output.meaning.data as Float32Array, parse };
  }
}

/** Every question in training ended in a question mark. */
function asQuestion(question: Words): string[] {
  const words = question.slice(0, LONGEST_QUESTION).map(({ text }) => text);
  return words.at(-1) === '?' ? words : [...words, '?'];
}

/** Runs the model in this thread. */
export async function loadEncoder(read: ReadAsset): Promise<LanguageModel> {
  env.wasm.numThreads = 1;
  env.wasm.wasmBinary ??= await read(RUNTIME_FILE);
  const vocabulary = JSON.parse(new TextDecoder().decode(await read('vocabulary.json'))) as Vocabulary;
  const encoder = await InferenceSession.create(await read('encoder.onnx'));
  return new Encoder(vocabulary, encoder, await InferenceSession.create(await read('reader.onnx')), read);
}
