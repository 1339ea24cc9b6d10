import { type Sentence, sentenceOf, spanText } from '../../text/sentence';
import { isContent } from '../../text/words';
import type { LanguageModel } from '../../language/model';
import { clausesOf } from './clauses';
import { questionParts } from './gaps';
import { LONGEST_SENTENCE } from './generate';
import { hasRole, markersOf, wordsUnder } from './nodes';
import { nodesOf } from './repairs';
import { isNode, questionOf, respelt } from './wording';

/** The parser has seldom seen a question word in place, so it is given the statement that answers the question. */
const STAND_INS = new Map(
  Object.entries({
    what: 'this',
    which: 'this',
    who: 'him',
    whom: 'him',
    whose: 'his',
    how: 'so',
    where: 'there',
    when: 'yesterday',
  }),
);
const ASKS_FOR_TIME = /^(?:what (?:year|month|day|date|time|century)|when|where)\b/i;

/** "In 2019, who left" and "To whom was it sold" have their opening words moved to the end. */
function withOpeningLast(asked: Sentence, at: number): string | undefined {
  const { words } = asked;
  const opening = words.slice(0, at).filter(({ key }) => key !== ',');
  if (!/^(?:preposition|conjunction)$/.test(words[0].wordClass) && words[at - 1].key !== ',') return undefined;
  const rest = spanText(asked, [at, words.length]).replace(/^whom\b/i, 'who');
  const isPreposition = opening.every(({ wordClass }) => wordClass === 'preposition');
  const next = words.slice(at + 1, at + 4).some(({ wordClass }) => wordClass === 'auxiliary');
  if (
    isPreposition
      ? !next || /^(?:during|since)$/.test(words[0].key)
      : words[at - 1].wordClass === 'preposition' || at === words.length - 1
  )
    return undefined;
  if (isPreposition && /^(?:in|on|at)$/.test(words[0].key) && ASKS_FOR_TIME.test(rest)) return questionOf([rest]);
  const moved = spanText(asked, [0, opening.length]);
  return questionOf([rest, isContent(words[0]) ? `, ${moved}` : moved[0].toLowerCase() + moved.slice(1)]);
}

/** The same question with its question word first, or nothing if English has no such form. */
export async function fronted(model: LanguageModel, question: string): Promise<string | undefined> {
  const asked = sentenceOf(question.replace(/[ ?.!]+$/, ''));
  const asking = asked.words.flatMap(({ wordClass }, at) => (wordClass === 'question-word' ? [at] : []));
  const [at] = asking;
  if (asking.length !== 1 || at === 0 || asked.words.length > LONGEST_SENTENCE) return undefined;
  const moved = withOpeningLast(asked, at);
  const standIn = STAND_INS.get(asked.words[at].key);
  if (moved || !standIn) return moved;

  const parse = await model.parse([...asked.words.with(at, { ...asked.words[at], text: standIn }), { text: '.' }]);
  const nodes = nodesOf(
    sentenceOf(`${asked.text} .`, [
      ...asked.tokens,
      { text: '.', start: asked.text.length + 1, end: asked.text.length + 2 },
    ]),
    parse,
  );
  for (const clause of clausesOf(nodes)) {
    const phrase = clause.verb.children.find(
      (child) => hasRole(child, 'obj', 'obl', 'attr', 'xcomp', 'advmod') && wordsUnder(child).includes(nodes[at]),
    );
    const markers = phrase ? markersOf(phrase) : [];
    const opening = phrase ? wordsUnder(phrase).filter((word) => !markers.includes(word)) : [];
    if (!phrase || opening[0] !== nodes[at] || opening.some((word) => hasRole(word, 'conj'))) continue;
    const isUnderstood =
      /^(?:in|on|at)$/.test(markers[0]?.key) && ASKS_FOR_TIME.test(opening.map(({ key }) => key).join(' '));
    const gap = {
      phrase,
      opening: opening.with(0, respelt(nodes[at], nodes[at].key.replace('whom', 'who'))),
      left: isUnderstood ? [] : markers,
    };
    const parts = questionParts(clause, gap, { kept: new Set(nodes.keys()), isTight: false }) ?? [];
    const kept = parts.filter(isNode).map(({ token }) => token);
    const keepsAll = nodes.every(
      ({ token, isContent, key }) => kept.includes(token) || !(isContent || /^(?:not|n't)$/.test(key)),
    );
    if (parts.length > 0 && keepsAll && !clause.source) return questionOf(parts);
  }
  return undefined;
}
