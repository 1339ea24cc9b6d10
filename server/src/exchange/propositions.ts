import { sentenceOf, tokensText } from '../text/sentence';
import { indicesOf, overlap, sameTokens } from '../text/tokens';
import { groupBy } from '../figures';
import { pairsOf } from '../format/model';
import { type LanguageModel, parsed, type ParsedSentence } from '../language/model';
import { analyseQuestion } from '../language/question';
import { childrenOf, headOf } from '../language/tree';
import { isChallenged } from '../corpus/status';
import { induceGraph } from '../graph/induce/induce';
import { type Mention, mentionsOf } from '../graph/induce/mentions';
import type { GraphEdge } from '../graph/model';
import { mapAhead } from '../job';
import type { Changes, Converter, ExportContext, NamedBlock } from './conversion';
import { type Factuality, factualityOf, isNegator } from './factuality';

// A line for each predicate of a sentence's graph, with the answers that are its arguments.

interface Phrase {
  text: string;
  tokens: readonly number[];
}

interface Proposition extends Factuality {
  id: string;
  predicate: Phrase;
  arguments: (Phrase & { question: string; pair: number })[];
}

/**
 * Whether an argument would make a plain statement of what is denied or in doubt: "the road" in "closed the bridge,
 * not the road", or the answer to "What was not closed?".
 */
async function wouldMislead(
  sentence: ParsedSentence,
  predicate: readonly number[],
  argument: readonly number[],
  { pair, words, aligned }: Mention,
  model: LanguageModel,
): Promise<boolean> {
  const { parse } = sentence;
  const [top, head] = [headOf(parse, predicate), headOf(parse, argument)];
  const own = factualityOf(sentence, top);
  if (own.negated) return false;
  const lacksNegator = childrenOf(parse, head).some(
    (child) => isNegator(sentence, child) && !argument.includes(child) && !aligned.includes(child),
  );
  if (lacksNegator) return true;
  if (!analyseQuestion(words).negated) return false;
  const question = await parsed(model, sentenceOf(pair.question));
  const asked = aligned.findIndex((token) => predicate.includes(token));
  return asked < 0 || [asked, question.parse.heads.indexOf(-1)].some((at) => factualityOf(question, at).negated);
}

/** "What is Ada? - a doctor" may hang "doctor" under "Ada". Only "doctor" can carry the "not" of "is not a doctor". */
function oriented(sentence: ParsedSentence, edge: GraphEdge): GraphEdge {
  const { parse } = sentence;
  const [from, to] = [edge.from, edge.to].map((span) => headOf(parse, indicesOf(span)));
  if (parse.heads[from] !== to || !/^(?:nsubj|obj)/.test(parse.relations[from])) return edge;
  const { negated, modal } = factualityOf(sentence, to);
  return negated || modal ? { ...edge, from: edge.to, to: edge.from } : edge;
}

async function propositionsOf(block: NamedBlock, changes: Changes, context: ExportContext): Promise<Proposition[]> {
  const { model, graphMethod } = context;
  const mentions = new Map(mentionsOf(block).map((mention) => [mention.index, mention]));
  const reasons = pairsOf(block).map((pair, at): string | undefined =>
    isChallenged(pair)
      ? 'Rejected pairs'
      : mentions.has(at)
        ? 'Pairs that add no argument to a predicate'
        : 'Questions with no answer in their sentence',
  );
  const { edges } = await induceGraph(block, graphMethod, model);
  const stated: GraphEdge[] = [];
  for (const edge of edges) if (edge.pairs.length > 0) stated.push(oriented(await parsed(model, block.sentence), edge));
  stated.sort((a, b) => a.from[0] - b.from[0]);
  const propositions: Proposition[] = [];
  for (const own of groupBy(stated, ({ from }) => from[0]).values()) {
    const sentence = await parsed(model, block.sentence);
    const phrase = (tokens: readonly number[]): Phrase => ({ text: tokensText(sentence, tokens), tokens });
    const predicate = indicesOf(own[0].from);
    const found: Proposition['arguments'] = [];
    for (const { to, pairs } of own) {
      for (const mention of pairs.flatMap((pair) => mentions.get(pair) ?? [])) {
        // A pair may ask the other way round, as "What did Rex do? - ran" does.
        const fits = (answer: readonly number[]): boolean =>
          overlap(answer, indicesOf(to)) && !overlap(answer, predicate);
        const tokens = mention.answers.find(fits) ?? indicesOf(to);
        if (found.some((other) => sameTokens(other.tokens, tokens))) break;
        if (await wouldMislead(sentence, predicate, tokens, mention, model)) {
          reasons[mention.index] &&= 'Pairs whose denial or doubt a proposition cannot show';
          continue;
        }
        found.push({ ...phrase(tokens), question: mention.pair.question, pair: mention.index });
        reasons[mention.index] = undefined;
        break;
      }
    }
    if (found.length === 0) continue;
    found.sort((a, b) => a.tokens[0] - b.tokens[0] || a.pair - b.pair);
    const factuality = factualityOf(sentence, headOf(sentence.parse, predicate));
    // With "not" in its text as well, a negated predicate would be denied twice.
    const bare = predicate.filter((token) => !(factuality.negated && isNegator(sentence, token)));
    propositions.push({
      id: block.id,
      predicate: phrase(bare.length > 0 ? bare : predicate),
      ...factuality,
      arguments: found,
    });
  }
  for (const reason of reasons) if (reason) changes.leaveOutPair(`${reason}, left out`);
  return propositions;
}

export const converter: Converter = {
  async *write(blocks, changes, context) {
    for await (const propositions of mapAhead(blocks, (block) => propositionsOf(block, changes, context)))
      yield propositions.map((proposition) => `${JSON.stringify(proposition)}\n`).join('');
  },
  features: () => ({
    id: 'string',
    predicate: { text: 'string', tokens: ['int32'] },
    negated: 'bool',
    modal: 'string',
    arguments: [{ text: 'string', tokens: ['int32'], question: 'string', pair: 'int32' }],
  }),
  lacks: ['bareSentences', 'ambiguity'],
};
