import { isSheet } from '../../format/model';
import type { WrittenBatch, WrittenBlock, WrittenPair } from '../../format/syntax';
import { answerTokens } from '../../format/model';
import { agreementWith } from '../../language/answer-fit';
import { type LanguageModel, type Parse, withoutModel } from '../../language/model';
import { questionKind } from '../../language/question-kind';
import type { Settings } from '../../settings';
import { suggestAnswers, UNANSWERABLE } from '../../suggest/answers/answers';
import { fronted } from '../../suggest/pairs/fronting';
import { type Focus, pairsAbout, rewritesOf, type SuggestedPair } from '../../suggest/pairs/suggest';
import { wordsOf } from '../../text/words';
import type { Suggester } from '../check';
import { freshPairs } from './vetted-pairs';

const MOST_ANSWERS = 5;
const MOST_PAIRS = 4;
/** After the first, an answer with less chance than this is noise. */
const LEAST_CHANCE = 0.02;

/** A validator's judgement must be their own, so a sheet has no suggestions. */
export function suggestsIn(block: WrittenBlock, settings: Settings): boolean {
  return settings.suggestions && !isSheet(block);
}

/** The one gate between a block and the model. If the model cannot be loaded, there is simply nothing to offer. */
export class BlockSuggester implements Suggester {
  private readonly suggests: boolean;

  constructor(
    private readonly block: WrittenBlock,
    private readonly settings: Settings,
    private readonly model: LanguageModel,
  ) {
    this.suggests = suggestsIn(block, settings);
  }

  async rankedAnswers(question: string): Promise<{ tokens: number[]; score: number }[]> {
    const { sentence } = this.block;
    if (!this.suggests || questionKind(sentence, wordsOf(question), []) === 'yes-no') return [];
    const found = await suggestAnswers(this.model, sentence, question, this.settings).catch(withoutModel(undefined));
    return found && found.unanswerable < UNANSWERABLE ? found.answers : [];
  }

  async answers(question: string): Promise<number[][]> {
    return (await this.rankedAnswers(question))
      .filter(({ score }, rank) => rank === 0 || (rank < MOST_ANSWERS && score >= LEAST_CHANCE))
      .map(({ tokens }) => tokens);
  }

  async scores(question: string, answers: number[][]): Promise<number[]> {
    const { sentence } = this.block;
    const wanted = this.suggests && answers.length > 1;
    const scores = wanted
      ? await this.model.scoreSpans(sentence.words, wordsOf(question)).catch(withoutModel(undefined))
      : undefined;
    return answers.map((answer) => (scores ? agreementWith(sentence, scores, answer) : 0));
  }

  async pairsAbout(focus: Focus, batch: WrittenBatch | undefined): Promise<SuggestedPair[]> {
    const pairs = this.suggests ? await pairsAbout(this.model, this.block.sentence, focus).catch(withoutModel([])) : [];
    return (await freshPairs(this.block, batch, pairs, this.settings, this.model)).slice(0, MOST_PAIRS);
  }

  /** An error needs a fix, so these are offered even where suggestions are off. */
  async rewrites(pair: WrittenPair): Promise<SuggestedPair[]> {
    const { block, settings } = this;
    const pairs = await rewritesOf(this.model, block.sentence, pair.question, answerTokens(pair)).catch(
      withoutModel([]),
    );
    const batches = block.batches.map((batch) => ({ ...batch, pairs: batch.pairs.filter((other) => other !== pair) }));
    const own = batches[block.batches.findIndex((batch) => batch.pairs.includes(pair))];
    const fresh = await freshPairs({ ...block, batches }, own, pairs, settings, this.model);
    return fresh.filter(({ score }) => score >= fresh[0].score / 2).slice(0, MOST_PAIRS);
  }

  fronted(question: string): Promise<string | undefined> {
    return fronted(this.model, question).catch(withoutModel(undefined));
  }

  parse(): Promise<Parse | undefined> {
    return this.model.parse(this.block.sentence.words).catch(withoutModel(undefined));
  }
}
