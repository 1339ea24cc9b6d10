import { formsIn } from '../text/align';
import { isContent, wordsOf } from '../text/words';
import type { Block } from '../format/model';
import { pairsOf } from '../format/model';

/** Openings for a workspace that has few questions of its own yet, the likeliest first. */
const COMMON_OPENINGS = `What,What is,Who,What was,What did,What kind of,What type of,How many,What does,Where,When,Who is,Who did,
  Who was,Where did,When did,What are,What were,Which,Whose,How,Where is,When was,Why,Why did,How much,How long,How did,
  What happened,What will,What has,How old is,How often,Where was`;
const COMMON_WORDS =
  'the is was did of are to in were does do a for have has something someone be with on from by happened name';
const LONGEST_OPENING = 4;
const FIRST_OPENING_WEIGHT = 12;

/** How a workspace words its questions, apart from the words that it takes from sentences. */
export class Phrasebook {
  /** For each opening, the questions that start with it. */
  readonly openings = new Map<string, number>();
  /** For each word, what follows it. The key "" stands for any word of the sentence. */
  readonly followers = new Map<string, Map<string, number>>();
  readonly words = new Map<string, number>();
  questions = 0;

  constructor() {
    COMMON_OPENINGS.split(',').forEach((opening, rank) =>
      this.openings.set(opening.trim(), FIRST_OPENING_WEIGHT / (rank + 2)),
    );
    COMMON_WORDS.split(' ').forEach((word, rank) => this.words.set(word, 2 / (rank + 2)));
  }

  add(block: Block): void {
    for (const { question, answers } of pairsOf(block)) {
      // It may be half typed, or on a sheet.
      if (answers.length === 0) continue;
      const words = wordsOf(question);
      const own = words.map(
        (word) => word.wordClass !== 'punctuation' && !(isContent(word) && formsIn(block.sentence, word).length > 0),
      );
      this.questions++;
      let opening = '';
      for (let at = 0; at < LONGEST_OPENING && own[at] && words[0].wordClass === 'question-word'; at++) {
        const { text } = words[at];
        opening += at === 0 ? text[0].toUpperCase() + text.slice(1) : /^(?:n?['’])/.test(text) ? text : ` ${text}`;
        count(this.openings, opening);
      }
      words.forEach(({ text }, at) => {
        if (at === 0 || !own[at] || !/^\p{L}+$/u.test(text)) return;
        const previous = own[at - 1] ? words[at - 1].key : '';
        if (!this.followers.has(previous)) this.followers.set(previous, new Map());
        count(this.followers.get(previous) as Map<string, number>, text);
        count(this.words, text);
      });
    }
  }
}

function count(counts: Map<string, number>, key: string): void {
  counts.set(key, (counts.get(key) ?? 0) + 1);
}
