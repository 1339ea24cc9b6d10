import { type Parse, parseWords } from '../../english/parser';
import { sentenceOf } from '../../english/sentence';
import { indicesOf, locateTokens } from '../../english/tokens';
import { headOf } from '../../english/tree';
import { wordsOf } from '../../english/words';
import { isDo } from './auxiliaries';
import { type Node, nodesOf, type Part, textOf } from './nodes';
import { operatorParts, type Statement, verbTags } from './statement';
import type { Term } from './terms';

/** Names and numbers keep the sentence's tags. Other words may have been mistaken there, or be used differently here. */
function isTrusted(term: Term): boolean {
  return term.source?.key === term.key && /^(?:NNP|CD|JJ$)/.test(term.tag);
}

/**
 * Parses a statement in two halves, each in a sentence too plain to get wrong, so that the parser cannot move the
 * boundary between them: "the council will win" and "they will close the bridge".
 */
export function parseStatement(said: Statement): Node[] {
  const { operator } = said;
  const texts = (parts: readonly Part[]): string[] => wordsOf(textOf(parts)).map(({ text }) => text);
  const [subject, rest] = [texts(said.subject), texts([...operatorParts(said, []), ...said.predicate, '.'])];
  const standIn =
    said.subject[0].key === 'there'
      ? 'There'
      : /^(?:is|was|has)$/.test(operator)
        ? 'It'
        : operator === 'am'
          ? 'I'
          : 'They';
  const verbs = verbTags(said);
  const known = (part: Part): string | undefined =>
    verbs.get(part) ?? (typeof part !== 'string' && isTrusted(part as Term) ? part.tag : undefined);
  const left = parseWords([...subject, 'will', 'win', '.'], said.subject.map(known));
  const right = parseWords(
    [standIn, isDo(operator) ? 'will' : operator, ...rest.slice(1)],
    [standIn, ...operatorParts(said, []), ...said.predicate].map(known),
  );
  const head = headOf(left, indicesOf([0, subject.length]));
  const shifted = (token: number): number => (token < 0 ? token : token === 0 ? head : token + subject.length - 1);
  const isInside = (token: number): boolean => left.heads[token] >= 0 && left.heads[token] < subject.length;
  const parse: Parse = {
    tags: [...left.tags.slice(0, subject.length), ...right.tags.slice(1)],
    heads: [
      ...subject.map((_, at) => (at === head ? shifted(right.heads[0]) : isInside(at) ? left.heads[at] : head)),
      ...right.heads.slice(1).map(shifted),
    ],
    relations: [
      ...subject.map((_, at) => (at === head ? right.relations[0] : isInside(at) ? left.relations[at] : 'compound')),
      ...right.relations.slice(1),
    ],
  };
  if (isDo(operator)) parse.tags[subject.length] = operator === 'did' ? 'VBD' : 'VBP';
  const text = `${textOf(said.subject)} ${textOf([...operatorParts(said, []), ...said.predicate, '.'])}`;
  return nodesOf(sentenceOf(text, locateTokens(text, [...subject, ...rest])), parse);
}
