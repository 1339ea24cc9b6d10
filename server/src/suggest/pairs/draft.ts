import { alignmentOf } from '../../format/alignment';
import { answerTokens, type Pair } from '../../format/model';
import type { LanguageModel } from '../../language/model';
import { contentTokens, type Sentence } from '../../text/sentence';
import type { Candidate } from './candidate';
import { candidatesOf } from './generate';
import { roundTrip } from './round-trip';

export interface Draft extends Candidate {
  /** From 0 to 1: how well it reads, times how nearly the reader answers it the same way. */
  score: number;
}

// These were chosen by reading the drafts of `evaluation/data/domains.qamr`, and by recall on half of QA-SRL GS.
/** A detail must be surer, since a sentence has many and loses little without one. */
const LEAST_SCORE: Record<Candidate['kind'], number> = { core: 0.3, setting: 0.35, detail: 0.6 };
/** Of the parser. Above this, nearly all core candidates were right, whatever the reader said. */
const SURE = 0.8;
/** Of the role labeller. A relation that it all but rules out most often comes from a wrong parse. */
const UNLIKELY = 0.1;
/** For a word that no better draft covers. */
const LEAST_SCORE_TO_COVER = 0.3;
/** About what one crowd writer comes to. */
const MOST_PAIRS_A_TOKEN = 0.6;
/** Keeps any sentence within about a second. */
const MOST_READ = 64;

/** The reader prefers a name to the pronoun or description that stands in the clause, so a sure parse can outvote it. */
function scoreOf({ fluency, confidence, kind, likelihood }: Candidate, trip: number): number {
  const support = kind === 'core' && confidence > SURE ? 0.5 + trip / 2 : trip;
  const own = support * Math.sqrt(confidence);
  if (likelihood === undefined) return fluency * own;
  return fluency * (likelihood < UNLIKELY ? own / 3 : (own + likelihood) / 2);
}

/** The grammar may word one relation in several ways. "What kind of gas? - dissolved" repeats "What is dissolved?" */
function repeats({ predicate, argument, kind }: Candidate, other: Candidate): boolean {
  const isTurnedRound = kind === 'detail' && predicate === other.argument && argument === other.predicate;
  return isTurnedRound || (predicate === other.predicate && argument === other.argument);
}

/** Whether a pair has one end of a candidate's relation in its question, and the other in its answer. */
function states(sentence: Sentence, pair: Pair, { predicate, argument, tokens }: Candidate): boolean {
  const [asked, answer] = [alignmentOf(sentence, pair).tokens, answerTokens(pair)];
  // An answer that only holds the argument somewhere inside it says nothing of that word.
  const answers =
    (answer.includes(argument) || answer.every((token) => tokens.includes(token))) &&
    answer.length <= 2 * tokens.length + 2;
  return (
    answer.length > 0 &&
    ((asked.includes(predicate) && answers) ||
      (asked.includes(argument) && answer.includes(predicate) && answer.length <= 3))
  );
}

/**
 * A small set of pairs that covers what `written` leaves open, in the sentence's order. `vet` drops those that would
 * draw a warning, given the ones before them.
 */
export async function draftPairs(
  model: LanguageModel,
  sentence: Sentence,
  written: readonly Pair[],
  vet: (drafts: Draft[]) => Draft[],
): Promise<Draft[]> {
  const priority = ({ kind, fluency }: Candidate): number => fluency + Number(kind !== 'detail');
  const all = (await candidatesOf(model, sentence)).sort((a, b) => priority(b) - priority(a));
  const read = await Promise.all(
    all.slice(0, MOST_READ).map(async (candidate): Promise<Draft> => ({
      ...candidate,
      score: scoreOf(candidate, await roundTrip(model, sentence, candidate)),
    })),
  );
  // The choice is made as if nothing were written, so that drafting again reaches for no weaker pair.
  read.sort((a, b) => b.score + Number(b.kind !== 'detail') - a.score - Number(a.kind !== 'detail'));
  const ranked = vet(read.filter((draft, at) => !read.slice(0, at).some((better) => repeats(draft, better))));
  const chosen = ranked
    .filter(({ kind, score }) => score >= LEAST_SCORE[kind])
    .slice(0, Math.ceil(MOST_PAIRS_A_TOKEN * sentence.tokens.length));
  const covers = ({ named, tokens }: Draft, word: number): boolean => named.includes(word) || tokens.includes(word);
  for (const word of contentTokens(sentence)) {
    const next = chosen.some((draft) => covers(draft, word))
      ? undefined
      : ranked.find((draft) => draft.score >= LEAST_SCORE_TO_COVER && covers(draft, word));
    if (next) chosen.push(next);
  }
  if (chosen.length === 0) chosen.push(...ranked.toSorted((a, b) => b.score - a.score).slice(0, 1));
  return chosen
    .filter((draft) => !written.some((pair) => states(sentence, pair, draft)))
    .sort(
      (a, b) =>
        Number(a.kind === 'detail') - Number(b.kind === 'detail') ||
        a.predicate - b.predicate ||
        a.argument - b.argument,
    );
}
