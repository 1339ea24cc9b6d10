import type { ParsedSentence } from '../../language/model';
import { headOf } from '../../language/tree';
import type { Checkpoint } from '../../job';
import { readQuestion } from './patterns';
import { indexSentences } from '../retrieval';
import { addRule, applyRules, type Frame, framesOf, listRules, meetingPaths, type Rules } from './rules';
import type { Triple } from './triples';

/** A question, put to its own sentence or to one that the search found. */
export interface Trial {
  triple: Triple;
  sentence: ParsedSentence;
  frames: Frame[];
  /** The nodes that are correct answers. */
  nodes: number[];
}

const OTHER_SENTENCES_TRIED = 3;

export async function trialsOf(triples: readonly Triple[], checkpoint: Checkpoint): Promise<Trial[]> {
  const search = await indexSentences([...new Set(triples.map(({ sentence }) => sentence))], checkpoint);
  const trials: Trial[] = [];
  for (const [done, triple] of triples.entries()) {
    const { question, sentence: own, answers } = triple;
    const reading = readQuestion(own, question);
    const nodes = [...new Set(answers.map((answer) => headOf(own.parse, answer)))];
    trials.push({ triple, sentence: own, frames: framesOf(reading), nodes });
    // One word is too little to say that another sentence is about the same thing.
    const shared = reading.constituents.length > 1 ? reading.words.filter((_, at) => reading.tokens[at] >= 0) : [];
    const others = search(shared, 'AND').filter(({ sentence }) => sentence !== own);
    for (const { sentence } of others.slice(0, OTHER_SENTENCES_TRIED)) {
      const there = readQuestion(sentence, question);
      if (there.pattern !== reading.pattern) continue;
      const keys = nodes.map((node) => own.words[node].key);
      const same = sentence.words.flatMap(({ key }, token) => (keys.includes(key) ? [token] : []));
      trials.push({ triple, sentence, frames: framesOf(there), nodes: same });
    }
    await checkpoint(done, triples.length);
  }
  return trials;
}

/** Rule creation: each pattern, with the paths to each answer, if they are seen in at least so many sentences. */
async function createRules(trials: readonly Trial[], leastSentences: number, checkpoint: Checkpoint): Promise<Rules> {
  const rules: Rules = new Map();
  const seenIn = new Map<string, Set<ParsedSentence>>();
  for (const [done, { triple, sentence, frames, nodes }] of trials.entries()) {
    for (const frame of sentence === triple.sentence ? frames : []) {
      const meeting = meetingPaths(sentence, frame);
      for (const paths of nodes.flatMap((node) => meeting[node] ?? [])) {
        const key = `${frame.pattern}\n${paths}`;
        const sentences = (seenIn.get(key) ?? new Set()).add(sentence);
        seenIn.set(key, sentences);
        if (sentences.size >= leastSentences) addRule(rules, { pattern: frame.pattern, paths, correct: 0, tried: 0 });
      }
    }
    await checkpoint(done, trials.length);
  }
  return rules;
}

/** Rule evaluation: the same rules, with their counts on these trials alone. A rule is tried once at each node that it reaches. */
export async function countRules(rules: Rules, trials: readonly Trial[], checkpoint: Checkpoint): Promise<Rules> {
  const counted: Rules = new Map();
  for (const rule of listRules(rules)) addRule(counted, { ...rule, correct: 0, tried: 0 });
  for (const [done, { sentence, frames, nodes }] of trials.entries()) {
    for (const frame of frames) {
      applyRules(counted, sentence, frame).forEach((rule, node) => {
        if (!rule) return;
        rule.tried++;
        if (nodes.includes(node)) rule.correct++;
      });
    }
    await checkpoint(done, trials.length);
  }
  return counted;
}

export async function createAndCountRules(
  trials: readonly Trial[],
  leastSentences: number,
  checkpoint: Checkpoint,
): Promise<Rules> {
  return countRules(await createRules(trials, leastSentences, checkpoint), trials, checkpoint);
}
