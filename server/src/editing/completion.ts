import { CHECKS } from '../checks';
import type { BlockSuggester } from '../checks/fixes/suggester';
import { fold } from '../text/fold';
import { contentTokens } from '../text/sentence';
import { answerOf } from '../format/answers';
import type { Position } from '../format/edits';
import { maskEscapes } from '../format/escapes';
import { ALTERNATIVES, JUDGEMENT, kindOf, listItems, PROPERTY, shapeOf, WRITER } from '../format/lines';
import { linkTo } from '../format/links';
import { isSheet } from '../format/model';
import { batchOf, pairAt, type WrittenBlock, type WrittenPair } from '../format/syntax';
import type { Settings } from '../settings';
import { answerOffers, type AnswerRequest } from './answer-offers';
import type { Offer } from './offer';
import type { Phrasebook } from './phrasebook';
import { questionOffers } from './question-offers';

interface CompletionContext {
  block: WrittenBlock;
  /** The pair that the line belongs to, or else the one above. */
  pair?: WrittenPair;
  /** The line before and after the cursor. */
  typed: string;
  rest: string;
  indent: number;
  settings: Settings;
}

/** What can be written at a position, the likeliest first. */
export async function offersAt(
  block: WrittenBlock,
  { line, character }: Position,
  settings: Settings,
  phrasebook: Phrasebook,
  suggester: BlockSuggester,
): Promise<Offer[]> {
  const text = block.lines[line] as string | undefined;
  if (text === undefined || !block.sentenceRange || line <= block.sentenceRange.line) return [];
  const typed = text.slice(0, character);
  const pair = pairAt(block, line) ?? block.pairs.findLast((above) => above.line < line);
  const context = {
    block,
    pair,
    typed,
    rest: text.slice(character),
    indent: typed.length - typed.trimStart().length,
    settings,
  };
  const kind = kindOf(typed.trim());
  if (kind === 'judgement') return judgementOffers(context);
  if (kind === 'writer')
    return listOffers(
      context,
      WRITER,
      contentTokens(block.sentence).map((token) => answerOf(block.sentence, [token]).source),
    );
  if (/^\s*:[a-z]*$/.test(typed))
    return keywords([':tags', ':allow', ':target'], context, context.indent, /(?<=\s)|$/, true);
  if (kind === 'property') return propertyOffers(context);
  const followsBlock = kind === 'text' ? pair?.line === line : kind === 'blank' && block.lines[line - 1].trim() !== '';
  return followsBlock && !isSheet(block) ? pairOffers(context, phrasebook, suggester) : [];
}

/** The words that go on from the column `start`. Each replaces the text up to the next `itemEnd`. */
function keywords(
  words: readonly string[],
  { typed, rest }: CompletionContext,
  start: number,
  itemEnd: RegExp,
  continues = false,
): Offer[] {
  const end = typed.length + rest.search(itemEnd);
  const prefix = fold(typed.slice(start));
  return words
    .filter((word) => fold(word).startsWith(prefix))
    .map((word) => ({ kind: 'keyword', label: word, text: continues ? `${word} ` : word, start, end, continues }));
}

function listOffers(context: CompletionContext, head: RegExp, items: readonly string[]): Offer[] {
  const { typed, indent } = context;
  const listStart = indent + (head.exec(typed.slice(indent))?.[0].length ?? 0);
  const start = Math.max(listStart, typed.length - typed.slice(typed.lastIndexOf(',') + 1).trimStart().length);
  const listed = typed.slice(listStart, start).split(/\s*,\s*/);
  return keywords(
    items.filter((item) => !listed.includes(item)),
    context,
    start,
    /,|$/,
  );
}

function propertyOffers(context: CompletionContext): Offer[] {
  const name = PROPERTY.exec(context.typed.trim())?.[1];
  const batch = context.pair && batchOf(context.block, context.pair);
  const values = new Map([
    ['tags', context.settings.tags],
    ['allow', CHECKS.map(({ code }) => code).filter((code) => code !== 'syntax')],
    ['target', batch?.targets.map(({ source }) => source)],
  ]);
  return listOffers(context, PROPERTY, values.get(name ?? '') ?? []);
}

/** Answers for the alternative being typed. `lead` is what must stand between the column `from` and the first. */
function alternativeOffers(
  { block, pair, typed, rest }: CompletionContext,
  from: number,
  answersStart: number,
  lead: string,
  ranked?: AnswerRequest['ranked'],
): Offer[] {
  const items = listItems(typed, answersStart, ALTERNATIVES);
  const startsNext = /\s\/\s*$/.test(maskEscapes(typed.slice(answersStart)));
  const start = startsNext ? typed.trimEnd().length : (items.at(-1)?.[0] ?? typed.length);
  const isFirst = !startsNext && items.length <= 1;
  const given = items.slice(0, startsNext ? undefined : -1).map((item) => typed.slice(...item));
  // An offer is a whole part of an answer, so it also replaces what follows the cursor in that part.
  const end = typed.length + maskEscapes(rest).search(/\s*(?:\.\.\.|…|\s\/(?:\s|$)|$)/);
  return answerOffers({
    sentence: block.sentence,
    question: pair?.question ?? '',
    typed: typed.slice(start).trimStart(),
    ranked,
  })
    .filter(({ text }) => !given.includes(text))
    .map((offer) => ({
      ...offer,
      end,
      ...(isFirst ? { start: from, text: lead + offer.text } : { start, text: (startsNext ? ' ' : '') + offer.text }),
    }));
}

function judgementOffers(context: CompletionContext): Offer[] {
  const { block, pair, typed, indent } = context;
  const head = JUDGEMENT.exec(typed.slice(indent))?.[0] ?? '';
  const [from, start] = [indent + head.trimEnd().length, indent + head.length];
  const others = pair ? batchOf(block, pair).pairs : [];
  const links = others.filter((other) => other !== pair).map((other) => `!redundant ${linkTo(others, other)}`);
  const verdicts = keywords(['!invalid', ...links], context, start, /$/).map((offer) => ({
    ...offer,
    start: from,
    text: ` ${offer.text}`,
  }));
  // No model is asked, so that judgements stay independent.
  return typed[start] === '!' ? verdicts : [...alternativeOffers(context, from, start, ' '), ...verdicts];
}

async function pairOffers(
  context: CompletionContext,
  phrasebook: Phrasebook,
  suggester: BlockSuggester,
): Promise<Offer[]> {
  const { block, typed, rest, indent } = context;
  const shape = shapeOf(typed.slice(indent));
  const masked = maskEscapes(typed);
  // An answer may be typed straight after the question mark. Accepting it puts the separator in.
  const afterMark = masked.lastIndexOf('?') + 1;
  if (shape.answersStart >= 0)
    return alternativeOffers(
      context,
      indent + shape.questionEnd,
      indent + shape.answersStart,
      ' - ',
      await suggester.rankedAnswers(context.pair?.question ?? ''),
    );
  if (afterMark > 0) {
    const question = typed.slice(indent + shape.questionStart, afterMark);
    const asked = { ...context, pair: context.pair && { ...context.pair, question } };
    return rest.trim()
      ? []
      : alternativeOffers(
          asked,
          masked.slice(0, afterMark - 1).trimEnd().length,
          afterMark,
          '? - ',
          await suggester.rankedAnswers(question),
        );
  }
  const start = indent + shape.questionStart;
  return questionOffers(block, (await suggester.parse())?.tags ?? [], typed.slice(start), phrasebook).map((offer) => {
    const repeated = repeatedLength(offer.text.slice(typed.length - start - offer.start), rest);
    const space = /^[\s,.;:?]/.test(rest.slice(repeated)) ? '' : ' ';
    return {
      ...offer,
      start: start + offer.start,
      end: typed.length + repeated,
      text: offer.text + space,
      continues: space !== '',
    };
  });
}

/** How much of the text after the cursor, in whole words, an offer would write again at its start or its end. */
function repeatedLength(added: string, rest: string): number {
  const offered = added.toLowerCase();
  const wordEnds = [...rest.slice(0, added.length + 2).matchAll(/[\p{L}\p{N}]+/gu)].map(
    (word) => word.index + word[0].length,
  );
  const isRepeated = (end: number): boolean => {
    const words = rest.slice(0, end).toLowerCase();
    return `${offered} `.startsWith(`${words} `) || offered.endsWith(` ${words.trimStart()}`);
  };
  return wordEnds.findLast(isRepeated) ?? 0;
}
