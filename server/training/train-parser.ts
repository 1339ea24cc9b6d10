// Trains the tagger, the parser and the relation labeller on the English Web Treebank's training split.
import { RELATIONS, relationFeatures } from '../src/english/relations';
import { type Spelling, spellingOf, tagFeatures, TAGS, tagWords } from '../src/english/tagger';
import { advance, applyMove, Move, moveFeatures, moveScores, START, type State } from '../src/english/transitions';
import { childrenOf } from '../src/english/tree';
import { writeModel } from './files';
import { Perceptron } from './perceptron';
import { seededRandom, shuffled } from './random';
import { type GoldTree, readTreebank, withOurTokens } from './treebank';

const EPOCHS = { tagger: 8, parser: 20, relations: 5 };
const TAGGING_FOLDS = 4;
/** Hiding words makes the models learn from the other features, which are all that an unknown word has. */
const WORD_DROPOUT = 0.12;
const EPOCHS_OF_A_RUN = 4;
const random = seededRandom(1711);

interface Example {
  gold: GoldTree;
  spellings: Spelling[];
  /** Predicted by a tagger that has not seen this sentence, so that the parser meets real mistakes. */
  tags: number[];
}

function withHiddenWords(example: Example): Example {
  const hide = (spelling: Spelling): Spelling => {
    // A short word that WordNet lacks is a function word or punctuation, which is never unknown.
    const isOpenClass = spelling.partsOfSpeech > 0 || spelling.prefixes[2] !== spelling.word;
    return isOpenClass && random() < WORD_DROPOUT ? { ...spelling, word: 1, lastPart: 1 } : spelling;
  };
  return { ...example, spellings: example.spellings.map(hide) };
}

function trainTagger(examples: readonly Example[]): Int8Array {
  const model = new Perceptron(20);
  for (let epoch = 1; epoch <= EPOCHS.tagger; epoch++) {
    for (const { gold, spellings } of shuffled(examples, random).map(withHiddenWords)) {
      const guesses: number[] = [];
      gold.tags.forEach((tag, at) => {
        guesses.push(model.learn(tagFeatures(spellings, guesses, at), TAGS.length, Math.max(0, TAGS.indexOf(tag))));
      });
    }
    if (epoch % EPOCHS_OF_A_RUN === 0) model.restart();
  }
  return model.finish();
}

/** The moves that build a tree, or as many as can be made before a non-projective arc stops them. */
function goldMoves(gold: GoldTree): number[] {
  const moves: number[] = [];
  for (let state = START; ; state = applyMove(state, moves[moves.length - 1], 0)) {
    const [right, left] = [state.top.head, state.top.below?.head ?? -1];
    const isComplete = (): boolean => childrenOf(gold, right).length === state.top.leftCount + state.top.rightCount;
    if (left >= 0 && gold.heads[left] === right) moves.push(Move.leftArc);
    else if (left >= 0 && gold.heads[right] === left && isComplete()) moves.push(Move.rightArc);
    else if (state.next < gold.heads.length) moves.push(Move.shift);
    else return moves;
  }
}

/** Updates where the beam's best is furthest ahead of the gold moves (Huang et al.'s max-violation). */
function learnTree(model: Perceptron, example: Example, moves: readonly number[]): void {
  let beam = [START];
  let gold = START;
  let worst: { lead: number; gold: State; guess: State } | undefined;
  for (const move of moves) {
    beam = advance(model.weights, example, beam);
    gold =
      beam.find((state) => state.previous === gold && state.move === move) ??
      applyMove(gold, move, gold.score + moveScores(model.weights, example, gold)[move]);
    const lead = beam[0].score - gold.score;
    if (beam[0] !== gold && lead >= (worst?.lead ?? 0)) worst = { lead, gold, guess: beam[0] };
  }
  model.tick();
  if (!worst) return;
  for (let { gold: right, guess } = worst; right !== guess && right.previous && guess.previous;) {
    model.update(moveFeatures(example, right.previous), right.move, 1);
    model.update(moveFeatures(example, guess.previous), guess.move, -1);
    [right, guess] = [right.previous, guess.previous];
  }
}

function trainParser(examples: readonly Example[]): Int8Array {
  const projective = examples
    .map((example) => ({ example, moves: goldMoves(example.gold) }))
    .filter(({ example, moves }) => moves.length === 2 * example.tags.length - 1);
  const model = new Perceptron(21);
  for (let epoch = 1; epoch <= EPOCHS.parser; epoch++) {
    for (const { example, moves } of shuffled(projective, random)) learnTree(model, withHiddenWords(example), moves);
    if (epoch % EPOCHS_OF_A_RUN === 0) model.restart();
    console.error(`parser: epoch ${epoch} of ${EPOCHS.parser}`);
  }
  return model.finish();
}

function trainRelations(examples: readonly Example[]): Int8Array {
  const model = new Perceptron(19);
  for (let epoch = 0; epoch < EPOCHS.relations; epoch++) {
    for (const example of shuffled(examples, random)) {
      example.gold.relations.forEach((relation, token) => {
        if (relation === 'root') return;
        const known = [relation, relation.split(':')[0], 'dep'].find((name) => RELATIONS.includes(name)) ?? '';
        model.learn(relationFeatures(example, example.gold, token), RELATIONS.length - 1, RELATIONS.indexOf(known));
      });
    }
  }
  return model.finish();
}

const examples = readTreebank('train')
  // Some text has spaces around its hyphens, so a sentence that changes is also learned as it was.
  .flatMap((tree) =>
    [withOurTokens(tree), tree].filter((_, at, [ours]) => at === 0 || ours.texts.length < tree.texts.length),
  )
  .map((gold): Example => ({ gold, spellings: gold.texts.map(spellingOf), tags: [] }));
const foldOf = (at: number): number => Math.floor(at / 100) % TAGGING_FOLDS;
for (let fold = 0; fold < TAGGING_FOLDS; fold++) {
  const tagger = trainTagger(examples.filter((_, at) => foldOf(at) !== fold));
  examples.forEach((example, at) => {
    if (foldOf(at) === fold) example.tags = tagWords(tagger, example.spellings);
  });
}
const models = { tagger: trainTagger(examples), relations: trainRelations(examples), parser: trainParser(examples) };
for (const [name, weights] of Object.entries(models)) writeModel(`${name}.bin`, weights);
