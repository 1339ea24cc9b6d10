import { diffArrays } from 'diff';
import { distance } from 'fastest-levenshtein';
import { sensesOf, usualTagsOf } from '../../text/senses';
import type { Sentence } from '../../text/sentence';
import { indicesOf, spansOf, tokenize } from '../../text/tokens';
import { isContent, type Word } from '../../text/words';
import { answerOf, readAnswer } from '../../format/answers';
import { type Answer, isPlaced, type Judgement, type Pair } from '../../format/model';
import { wordingOf } from '../sheet-keys';

// Carries annotation from one wording of a sentence to another.

const isRespelling = (before: string, after: string): boolean =>
  distance(before, after) <= Math.ceil(before.length / 2);

/** For each token of one wording, the tokens that stand in its place in another. */
function tokenMap(from: Sentence, to: Sentence): number[][] {
  const [before, after] = [from, to].map(({ words }) => words.map(({ key }) => key));
  const map = before.map((): number[] => []);
  let [old, now] = [0, 0];
  let removed: number[] = [];
  for (const { added, removed: isRemoved, count } of diffArrays(before, after)) {
    if (isRemoved) removed = indicesOf([old, (old += count)]);
    else if (added) {
      const fresh = indicesOf([now, (now += count)]);
      removed.forEach((token, at) => {
        const [nearest] = fresh.toSorted(
          (a, b) => distance(before[token], after[a]) - distance(before[token], after[b]),
        );
        const isSplit = fresh.map((one) => after[one]).join('') === before[token];
        map[token] =
          fresh.length === removed.length
            ? [fresh[at]]
            : !isSplit && isRespelling(before[token], after[nearest])
              ? [nearest]
              : fresh;
      });
    } else for (let left = count; left > 0; left--) map[old++] = [now++];
    if (!isRemoved) removed = [];
  }
  return map;
}

function isMisspelt(word: Word): boolean {
  return (
    isContent(word) && /^\p{L}+$/u.test(word.key) && usualTagsOf(word.key).length + sensesOf(word.key).length === 0
  );
}

/** The words that no dictionary has. Of two wordings, the one with fewer is the corrected one. */
export function misspellings({ words }: Sentence): number {
  return words.filter(isMisspelt).length;
}

/** Moves answers and questions from any wording of a sentence to one of them. */
export class Carrier {
  private readonly maps = new Map<string, { from: Sentence; tokens: number[][] }>();
  /** The misspelt words that the sentence no longer has, with their corrections. */
  private readonly respellings = new Map<string, string>();

  constructor(
    readonly sentence: Sentence,
    wordings: readonly Sentence[],
  ) {
    const own = wordingOf(sentence);
    for (const from of wordings) {
      if (wordingOf(from) === own) continue;
      const tokens = tokenMap(from, sentence);
      this.maps.set(wordingOf(from), { from, tokens });
      from.words.forEach((old, token) => {
        const { key } = old;
        const now = tokens[token].map((one) => sentence.words[one]);
        // A real word may mean just what it says in a question.
        const isGone = isMisspelt(old) && !sentence.words.some((word) => word.key === key);
        if (isGone && now.length > 0 && isRespelling(key, now.map((word) => word.key).join(' '))) {
          this.respellings.set(key, now.map(({ text }) => text).join(' '));
        }
      });
    }
  }

  question(question: string): string {
    if (this.respellings.size === 0) return question;
    return tokenize(question).reduceRight((text, { start, end }) => {
      const corrected = this.respellings.get(question.slice(start, end).toLowerCase());
      return corrected === undefined ? text : text.slice(0, start) + corrected + text.slice(end);
    }, question);
  }

  answer(answer: Answer, from: Sentence): Answer {
    if (this.maps.size === 0) return answer;
    if (isPlaced(answer)) return this.moved(answer, this.maps.get(wordingOf(from))?.tokens);
    // Whoever corrected the sentence may have left an answer in the old spelling, or the other way about.
    const now = readAnswer(this.sentence, answer.source);
    if (isPlaced(now)) return now;
    for (const { from: other, tokens } of this.maps.values()) {
      const there = readAnswer(other, answer.source);
      if (isPlaced(there)) return this.moved(there, tokens);
    }
    return answer;
  }

  judgement(judgement: Judgement, from: Sentence): Judgement {
    const { judge, verdict, answers, link, comments } = judgement;
    const carried = answers.map((answer) => this.answer(answer, from));
    return { judge, verdict, answers: carried, link: link && this.question(link), comments: [...comments] };
  }

  /** A copy that a merge is free to change. */
  pair(pair: Pair, from: Sentence): Pair {
    return {
      question: this.question(pair.question),
      answers: pair.answers.map((answer) => this.answer(answer, from)),
      target: pair.target && this.answer(pair.target, from),
      number: pair.number,
      tags: pair.tags,
      allowed: pair.allowed,
      judgements: pair.judgements.map((judgement) => this.judgement(judgement, from)),
      ruling: pair.ruling && this.judgement(pair.ruling, from),
      comments: [...pair.comments],
    };
  }

  private moved(answer: Answer, map: number[][] | undefined): Answer {
    if (!map) return answer;
    // A word that was put into the middle of an answer becomes a part of it.
    const tokens = spansOf(answer.tokens).flatMap((span) => {
      const now = indicesOf(span).flatMap((token) => map[token]);
      return now.length > 0 ? indicesOf([Math.min(...now), Math.max(...now) + 1]) : [];
    });
    if (tokens.length > 0) return answerOf(this.sentence, [...new Set(tokens)]);
    // The mark [0] keeps an answer whose words are gone from landing on others like them.
    return { source: `${answer.source.replace(/\[\d+\]$/, '')}[0]`, tokens, ambiguous: false };
  }
}
