import { sensesOf, usualTagsOf } from '../../english/senses';
import { copulaFor } from './auxiliaries';
import { type Draft, draft } from './draft';
import { isTitle, kindOf } from './kinds';
import { childOf, firstOf, isCommon, isName, isNoun, lastOf, type Node, oneOf, stretch } from './nodes';
import { answerPhraseOf, bareNounPhrase, mentionOf } from './phrases';

const comesBeforeGivenName = oneOf(
  'ibn abu al el de van von st. san são santa los las hu xi mao deng kim li wang zhang chen liu sun park ban',
);

/** Asks for a person's title, first name and last name. */
export function nameQuestions(name: Node): Draft[] {
  const phrase = bareNounPhrase(name);
  const parts = phrase.filter((node) => node === name || (node.role === 'flat' && node.parent === name));
  const own = parts.filter((node) => node === phrase.at(-1) || !isTitle(node.key));
  if (kindOf(name) !== 'person' || own.length === 0 || !own.every(isName) || phrase[0].tag === 'DT') return [];
  const role = phrase.slice(0, phrase.indexOf(own[0])).filter((node, at) => at > 0 || kindOf(node) !== 'time');
  const [first, last] = [own[0], own[own.length - 1]];
  const drafts: Draft[] = [];
  const title = role.at(-1);
  if (
    title &&
    isNoun(title) &&
    (isTitle(title.key) || (isCommon(title) && (role.length > 1 || !isName(title)))) &&
    kindOf({ ...title, tag: 'NN', children: [] }) === 'person'
  ) {
    drafts.push(
      ...draft(
        [`what ${copulaFor(name)} ${own.map(({ text }) => text).join(' ')}'s`, isName(title) ? 'title' : 'role'],
        role,
        { about: last, head: title, trust: 0.8 },
      ),
    );
  }
  if (
    own.length === 2 &&
    own.every(({ text }) => /^\p{Lu}\p{Ll}+$/u.test(text)) &&
    !isCommon(last) &&
    !sensesOf(first.key).includes('adj.pertainym') &&
    usualTagsOf(first.key)[0] !== 'NN' &&
    !comesBeforeGivenName(first.key)
  ) {
    drafts.push(
      ...draft([`what is ${first.text}'s last name`], [last], { about: first, head: last, trust: 0.8 }),
      ...draft([`what is ${last.text}'s first name`], [first], { about: last, head: first, trust: 0.8 }),
    );
  }
  return drafts;
}

/** A name and a description side by side answer for each other. */
export function appositionQuestions(noun: Node): Draft[] {
  const other = childOf(noun, 'appos');
  if (
    !other ||
    isName(noun) === isName(other) ||
    !isNoun(other) ||
    firstOf(other).key === '(' ||
    childOf(other, 'conj')
  )
    return [];
  const [name, description] = isName(noun) ? [noun, other] : [other, noun];
  if (/^an?$/.test(bareNounPhrase(name)[0].key)) return [];
  const isPerson = kindOf(description) === 'person';
  const words = description === noun ? bareNounPhrase(noun) : mentionOf(other);
  const before =
    other.previous &&
    stretch(lastOf(noun) === noun ? noun : (bareNounPhrase(noun).at(-1) ?? noun), bareNounPhrase(other)[0]);
  if (
    !words ||
    !before ||
    before.length > 3 ||
    (!/^(?:DT|PRP\$)$/.test(words[0].tag) && !words.some(({ tag }) => tag === 'POS'))
  )
    return [];
  const opening = [isPerson ? 'who' : 'what', copulaFor(description)];
  const trust = isPerson ? 0.8 : 0.6;
  return [
    ...draft([opening, words], bareNounPhrase(name), { about: description, head: name, trust }),
    ...draft([opening, bareNounPhrase(name)], description === noun ? words : answerPhraseOf(other), {
      about: name,
      head: description,
      trust,
    }),
  ];
}
