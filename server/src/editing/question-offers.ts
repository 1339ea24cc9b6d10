import { coverageOf } from '../corpus/coverage';
import { align, type Alignment, formsIn } from '../text/align';
import { fold } from '../text/fold';
import { baseOf, inflectionsOf, participleOf } from '../text/inflect';
import { spanText } from '../text/sentence';
import { isContent } from '../text/words';
import type { Block } from '../format/model';
import { MOST_OFFERS, type Offer, type OfferKind } from './offer';
import type { Phrasebook } from './phrasebook';

// Each candidate gets a rough chance of being what comes next. The weights were set with the simulated typist.

const CONTINUES_RUN = 0.5;
const STARTS_RUN = 0.5;
const OTHER_FORM = 0.04;
const LONGEST_PHRASE = 5;
const FAR_AWAY = 12;

interface Candidate {
  text: string;
  kind: OfferKind;
  chance: number;
}

interface Typing {
  block: Block;
  /** The sentence's tags. Empty if the model could not be loaded. */
  tags: readonly string[];
  /** The finished words of the question. */
  before: string;
  aligned: Alignment;
  /** The start of the next word, folded. */
  prefix: string;
}

function openings({ before, prefix }: Typing, phrasebook: Phrasebook): Candidate[] {
  const typed = before.toLowerCase() + prefix;
  const asked = phrasebook.openings.get(before.trim()) ?? phrasebook.questions + 20;
  const found: Candidate[] = [];
  for (const [opening, uses] of phrasebook.openings) {
    if (opening.length <= typed.length || !opening.toLowerCase().startsWith(typed)) continue;
    found.push({ text: opening.slice(before.length), kind: 'opening', chance: uses / Math.max(asked, uses) });
  }
  return found;
}

function wordsFrom(counts: ReadonlyMap<string, number> | undefined, prefix: string, share: number): Candidate[] {
  const found: Candidate[] = [];
  let total = 5;
  for (const [text, uses] of counts ?? []) {
    total += uses;
    if (text.startsWith(prefix)) found.push({ text, kind: 'word', chance: uses });
  }
  return found.map((candidate) => ({ ...candidate, chance: (share * candidate.chance) / total }));
}

/** The form that an auxiliary earlier in the question asks of its verb, unless the verb has come already. */
function neededForm({ tags, aligned: { words, tokens } }: Typing): ((base: string) => string) | undefined {
  const at = words.findLastIndex(({ wordClass, key }) => wordClass === 'auxiliary' || key === 'to');
  if (at < 0 || tokens.slice(at + 1).some((token) => tags[token]?.startsWith('VB'))) return undefined;
  return /^(?:is|are|was|were|be|been|being|has|have|had|'s)$/.test(words[at].key) ? participleOf : (base) => base;
}

/** A span as it reads inside a question: a capital that only opens the sentence is dropped. */
function midQuestion({ block: { sentence }, tags }: Typing, start: number, end: number): string {
  const text = spanText(sentence, [start, end]);
  const isName = start > 0 || tags[0]?.startsWith('NNP') || !/^(?!I\b)\p{Lu}\P{Lu}*$/u.test(sentence.words[0].text);
  return isName ? text : text[0].toLowerCase() + text.slice(1);
}

/** The phrases that start at a token, each less likely than the one a word shorter. */
function phrasesFrom(typing: Typing, token: number, chance: number, firstWord?: string): Candidate[] {
  const { sentence } = typing.block;
  const { words, tokens } = sentence;
  const found: Candidate[] = [];
  for (let end = token + 1; end <= Math.min(token + LONGEST_PHRASE, words.length); end++) {
    const last = words[end - 1];
    if (last.wordClass === 'punctuation') break;
    const text =
      (firstWord ?? midQuestion(typing, token, token + 1)) +
      sentence.text.slice(tokens[token].end, tokens[end - 1].end);
    if (end === token + 1 || isContent(last) || last.key === "'s") found.push({ text, kind: 'sentence-words', chance });
    const inName = /^\p{Lu}/u.test(last.text) && /^\p{Lu}/u.test(words[end]?.text ?? '');
    chance *= inName || !isContent(last) ? 0.7 : 0.3;
  }
  return found;
}

function sentenceWords(typing: Typing): Candidate[] {
  const { block, tags, aligned } = typing;
  const { sentence } = block;
  const { content, uncovered } = coverageOf(block);
  const used = aligned.tokens.filter((token) => token >= 0);
  const last = aligned.tokens.at(-1) ?? -1;
  const inflect = neededForm(typing);
  return sentence.words.flatMap((word, token) => {
    if (word.wordClass === 'punctuation' || /^n?'/.test(word.key)) return [];
    const distance = Math.min(FAR_AWAY, ...used.map((other) => Math.abs(other - token)));
    const chance =
      last >= 0 && token === last + 1
        ? CONTINUES_RUN
        : (STARTS_RUN / (content.length + 1)) *
          (used.includes(token) ? 0.1 : used.length > 0 ? 4 / (distance + 1) : 1) *
          (uncovered.includes(token) ? 1.5 : 1) *
          (isContent(word) || word.wordClass === 'determiner' ? 1 : 0.4);
    if (!isContent(word)) return phrasesFrom(typing, token, chance);
    // A past form is a verb's, whatever the tagger says.
    const base = tags[token]?.startsWith('VB') || !/(?:s|ing)$/.test(word.key) ? baseOf(word.key) : undefined;
    const needed =
      base !== undefined && (tags[token] !== 'VBG' || inflect !== participleOf) ? inflect?.(base) : undefined;
    const changes = needed !== undefined && needed !== word.key;
    return [
      ...(changes ? phrasesFrom(typing, token, chance, needed).slice(0, 1) : []),
      ...phrasesFrom(typing, token, changes ? chance * 0.15 : chance),
      ...inflectionsOf(word.text).map((text): Candidate => ({
        text,
        kind: 'sentence-words',
        chance: chance * OTHER_FORM,
      })),
    ];
  });
}

/** Offers for the word being typed at the end of `typed`, a question so far. Columns count from its start. */
export function questionOffers(block: Block, tags: readonly string[], typed: string, phrasebook: Phrasebook): Offer[] {
  const start = typed.lastIndexOf(' ') + 1;
  const before = typed.slice(0, start);
  const prefix = fold(typed.slice(start));
  const typing = { block, tags, before, prefix, aligned: align(block.sentence, before.trim()) };
  const previous = typing.aligned.words.at(-1);
  const context = previous && isContent(previous) && formsIn(block.sentence, previous).length > 0 ? '' : previous?.key;

  const opening = openings(typing, phrasebook);
  const candidates = [
    ...opening,
    ...wordsFrom(phrasebook.followers.get(context ?? '?'), prefix, opening.length > 0 ? 0.1 : 0.4),
    ...(start > 0 && prefix ? wordsFrom(phrasebook.words, prefix, 0.05) : []),
    ...(typed ? sentenceWords(typing).filter(({ text }) => fold(text).startsWith(prefix)) : []),
  ];
  // An offer is worth its chance times the keys that it saves.
  const merged = new Map<string, Candidate & { worth: number }>();
  for (const { text: own, kind, chance } of candidates) {
    const text = start === 0 ? own[0].toUpperCase() + own.slice(1) : own;
    const worth =
      chance *
      (start === 0 && kind !== 'opening' ? 0.05 : 1) *
      Math.sqrt(Math.max(0, start + text.length - typed.length));
    const known = merged.get(text);
    if (known) known.worth += worth;
    else if (worth > 0) merged.set(text, { text, kind, chance, worth });
  }
  return [...merged.values()]
    .sort((a, b) => b.worth - a.worth)
    .slice(0, MOST_OFFERS)
    .map(({ text, kind }) => ({ kind, label: text, text, start, continues: true }));
}
