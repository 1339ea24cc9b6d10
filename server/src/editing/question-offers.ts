import { coverageOf } from '../analysis/coverage';
import { align, formsIn } from '../english/align';
import { fold } from '../english/fold';
import { inflectionsOf } from '../english/inflect';
import { type Sentence, spanText } from '../english/sentence';
import { isContent, wordOf, wordsOf } from '../english/words';
import type { Block } from '../format/model';
import { MOST_OFFERS, type Offer, type OfferKind } from './offer';
import type { Phrasebook } from './phrasebook';

// Each candidate gets a rough chance of being what comes next. The weights were set with the simulated typist.

const LONGEST_PHRASE = 5;
const CONTINUES_RUN = 0.5;
const STARTS_RUN = 0.5;
const NEXT_WORD_FOLLOWS = 0.4;
const OTHER_FORM = 0.06;
const NEEDED_FORM = 1.2;
const WANTS_BASE_FORM = /\b(?:do|does|did|will|would|can|could|should|may|might|must|to)(?:n['’]t)?\b/i;

interface Candidate {
  kind: OfferKind;
  /** The column in the typed question where it starts. */
  start: number;
  chance: number;
}

/** As it reads inside a question: the capital that only opens the sentence is dropped. */
function midQuestion(sentence: Sentence, start: number, end: number): string {
  const text = spanText(sentence, [start, end]);
  const [first, second] = sentence.words;
  const lower = first.text.toLowerCase();
  const isCommon = !isContent(first) || (!/^\p{Lu}/u.test(second?.text ?? '') && inflectionsOf(lower).length > 1);
  return start === 0 && isCommon && /^\p{Lu}\p{Ll}*$/u.test(first.text) && first.text !== 'I'
    ? lower + text.slice(lower.length)
    : text;
}

/** Offers for the word being typed at the end of `typed`, a question so far. Columns count from its start. */
export function questionOffers(block: Block, typed: string, phrasebook: Phrasebook): Offer[] {
  const { sentence } = block;
  const start = typed.lastIndexOf(' ') + 1;
  const prefix = fold(typed.slice(start));
  const before = align(sentence, typed.slice(0, start).trim());
  const candidates = new Map<string, Candidate>();
  const propose = (text: string, kind: OfferKind, chance: number, from = start): void => {
    const known = candidates.get(text);
    if (known) known.chance += chance;
    else if (text.length > typed.length - from) candidates.set(text, { kind, start: from, chance });
  };

  const soFar = typed.toLowerCase();
  const openings = [...phrasebook.openings].filter(([opening]) => opening.toLowerCase().startsWith(soFar));
  const asked = phrasebook.openings.get(typed.slice(0, start).trim()) ?? phrasebook.questions + 20;
  for (const [opening, uses] of openings) propose(opening.slice(start), 'opening', uses / Math.max(asked, uses));

  if (start > 0 || prefix) {
    const weight = start > 0 ? 1 : 0.05;
    const previous = before.words.at(-1);
    const fromSentence = previous && isContent(previous) && formsIn(sentence, previous).length > 0;
    for (const [counts, share] of [
      [phrasebook.followers.get(fromSentence ? '' : (previous?.key ?? '?')), openings.length > 0 ? 0.1 : 0.4],
      [phrasebook.words, 0.05],
    ] as const) {
      let total = 5;
      for (const uses of counts?.values() ?? []) total += uses;
      for (const [word, uses] of counts ?? []) {
        if (word.toLowerCase().startsWith(prefix)) propose(word, 'word', (weight * share * uses) / total);
      }
    }

    const { content, uncovered } = coverageOf(block);
    const used = before.tokens.filter((token) => token >= 0);
    const last = before.tokens.at(-1) ?? -1;
    const wantsBase = WANTS_BASE_FORM.test(typed);
    sentence.words.forEach((word, token) => {
      if (word.wordClass === 'punctuation' || /^n?'/.test(word.key)) return;
      const distance = Math.min(12, ...used.map((other) => Math.abs(other - token)));
      const chance =
        last >= 0 && token === last + 1
          ? CONTINUES_RUN
          : ((weight * STARTS_RUN) / (content.length + 1)) *
            (used.includes(token) ? 0.1 : used.length > 0 ? 4 / (distance + 1) : 1) *
            (uncovered.includes(token) ? 1.5 : 1) *
            (isContent(word) || word.wordClass === 'determiner' ? 1 : 0.4);
      if ((isContent(word) && prefix[0] === word.key[0]) || (isContent(word) && !prefix)) {
        const forms = inflectionsOf(word.text);
        for (const form of forms) {
          const needed =
            wantsBase && form === forms[0] && /(?:ed|[^s]s|ing)$/.test(word.key)
              ? NEEDED_FORM
              : wantsBase && form === forms[0]
                ? 0.5
                : OTHER_FORM;
          if (wordOf(form).key !== word.key && fold(form).startsWith(prefix))
            propose(form, 'sentence-words', chance * needed);
        }
      } else if (isContent(word) && prefix) {
        // An irregular form may start with another letter, as "go" does for "went".
        for (const form of inflectionsOf(word.text))
          if (fold(form).startsWith(prefix)) propose(form, 'sentence-words', chance * OTHER_FORM);
      }
      if (!word.key.startsWith(prefix) && !prefix.startsWith(word.key)) return;
      for (let end = token + 1, reach = chance; end <= Math.min(token + LONGEST_PHRASE, sentence.words.length); end++) {
        const final = sentence.words[end - 1];
        if (final.wordClass === 'punctuation') break;
        const text = midQuestion(sentence, token, end);
        if ((end === token + 1 || isContent(final) || final.key === "'s") && fold(text).startsWith(prefix))
          propose(text, 'sentence-words', reach);
        const name = /^\p{Lu}/u.test(final.text) && /^\p{Lu}/u.test(sentence.words[end]?.text ?? '');
        reach *= name || !isContent(final) ? 0.7 : NEXT_WORD_FOLLOWS;
      }
    });
  }

  // An offer is worth its chance times the keys that it saves.
  const worth = ([text, { chance, start: from }]: [string, Candidate]): number =>
    chance * (text.length - (typed.length - from));
  return [...candidates]
    .sort((a, b) => worth(b) - worth(a))
    .slice(0, MOST_OFFERS)
    .map(([text, { kind, start: from }]) => ({
      kind,
      label: kind === 'opening' ? typed.slice(0, from) + text : text,
      text,
      start: from,
      continues: wordsOf(text).length > 0,
    }));
}
