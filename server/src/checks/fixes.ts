import { parseSentence } from '../english/parser';
import { questionShape } from '../english/question-shape';
import { wordsOf } from '../english/words';
import type { Document, Entry } from '../format/document';
import { type Edit, placeEdits } from '../format/edits';
import { answerTokens } from '../format/model';
import { isRewritable } from '../format/rewritable';
import { pairAt, type WrittenBlock } from '../format/syntax';
import type { Code, Settings } from '../settings';
import { scoreAnswers, suggestAnswers } from '../suggest/answers';
import { frontQuestionWord, whQuestionsFor } from '../suggest/rewrite';
import type { Advice, Site } from './check';
import { renameFixes } from './duplicate-id';
import type { Finding, Fix } from './finding';
import { checkBlock, CHECKS } from './index';
import { addToList } from './pair-edits';
import { Trial } from './trial';
import { suggestsIn, vettedPairs } from './vetted-pairs';

const SUGGESTIONS_OFFERED = 5;
/** After the first, an answer with less chance than this is noise. */
const LEAST_CHANCE = 0.02;
const ASKS_ANEW: readonly Code[] = ['yes-no-question', 'either-or-question'];

function adviceFor(block: WrittenBlock, settings: Settings): Advice {
  const { sentence } = block;
  const suggests = suggestsIn(block, settings);
  const hasSpanAnswer = (question: string): boolean => questionShape(sentence, wordsOf(question), []) !== 'yes-no';
  return {
    answers: (question) =>
      (suggests && hasSpanAnswer(question) ? suggestAnswers(sentence, question, settings) : [])
        .filter(({ score }, rank) => rank === 0 || (rank < SUGGESTIONS_OFFERED && score >= LEAST_CHANCE))
        .map(({ tokens }) => tokens),
    scores: (question, answers) =>
      suggests && answers.length > 1 ? scoreAnswers(sentence, question, answers, settings) : answers.map(() => 0),
    pairsAbout: (token, batch) => vettedPairs(block, batch, { token }, settings),
    whQuestions: (pair) =>
      whQuestionsFor(sentence, pair.question, answerTokens(pair), settings).slice(0, SUGGESTIONS_OFFERED),
    fronted: (question) => frontQuestionWord(sentence, question),
    parse: () => parseSentence(sentence),
  };
}

function siteOf(document: Document, entry: Entry, finding: Finding, settings: Settings): Site {
  return { document, entry, block: entry.block, finding, advice: adviceFor(entry.block, settings) };
}

function ownFixes(site: Site): Fix[] {
  const { code, line } = site.finding;
  if (code === 'duplicate-id') return renameFixes(site);
  const check = CHECKS.find((each) => each.code === code);
  const pair = pairAt(site.block, line);
  return check?.fixes?.(site) ?? (pair && check?.pairFixes?.(site, pair)) ?? [];
}

function allowFixes({ block, finding: { code, line } }: Site): Fix[] {
  const pair = pairAt(block, line);
  const below = pair?.line ?? block.sentenceRange?.line;
  if (code === 'syntax' || below === undefined) return [];
  const title = `Allow ${code} for this ${pair ? 'pair' : 'sentence'}`;
  return [{ title, edits: [addToList(block, below, 'allow', [code])] }];
}

/**
 * The fixes for one of an entry's findings, in the file's positions: best first, and switching the check off last.
 * Each has been tried, and clears the finding without adding an error.
 */
export function fixesFor(document: Document, entry: Entry, finding: Finding, settings: Settings): Fix[] {
  const site = siteOf(document, entry, finding, settings);
  const trial = new Trial(document, entry, settings);
  const distinct = new Map(ownFixes(site).map((fix) => [JSON.stringify(fix.edits), fix]));
  const tried = [...distinct.values()].map((fix) => ({ fix, result: trial.run(fix.edits, [finding]) }));
  // A new question that repeats another pair is still a fix, but comes after those that do not.
  const demoted = ({ result }: (typeof tried)[number]): number =>
    Number(result === 'repeats-a-pair' && ASKS_ANEW.includes(finding.code));
  const fixes = tried
    .filter(({ result }) => result !== 'fails')
    .sort((a, b) => demoted(a) - demoted(b))
    .map(({ fix }) => fix);
  const allowing = allowFixes(site).filter(({ edits }) => trial.run(edits, [finding]) !== 'fails');
  return [...fixes, ...allowing].map(({ edits, cursor, ...rest }) => ({
    ...rest,
    edits: placeEdits(edits, entry.firstLine, document.eol),
    cursor: cursor && { ...cursor, line: entry.firstLine + cursor.line },
  }));
}

function safeEdits(document: Document, entry: Entry, settings: Settings): Edit[] {
  const fixOfLine = new Map<number, { finding: Finding; edits: Edit[] }>();
  for (const finding of checkBlock(entry.block, settings)) {
    const fix = fixOfLine.has(finding.line)
      ? undefined
      : ownFixes(siteOf(document, entry, finding, settings)).find(({ safe }) => safe);
    if (fix) fixOfLine.set(finding.line, { finding, edits: fix.edits });
  }
  if (fixOfLine.size === 0) return [];
  const trial = new Trial(document, entry, settings);
  // They nearly always work together. If not, halving finds those that do without trying each.
  const working = (fixes: { finding: Finding; edits: Edit[] }[]): Edit[] => {
    const edits = fixes.flatMap((fix) => fix.edits);
    if (
      trial.run(
        edits,
        fixes.map((fix) => fix.finding),
      ) !== 'fails'
    )
      return edits;
    const half = fixes.length >> 1;
    return half === 0 ? [] : [...working(fixes.slice(0, half)), ...working(fixes.slice(half))];
  };
  return placeEdits(working([...fixOfLine.values()]), entry.firstLine, document.eol);
}

/** For each block that has no safe fix, the settings under which that was found. Saving runs fix-all every time. */
const settled = new WeakMap<Entry, Settings>();

/** Every safe fix in a file. It loads no model. */
export function fixAllEdits(document: Document, settings: Settings): Edit[] {
  if (!isRewritable(document)) return [];
  const others = CHECKS.filter((check) => !check.fixesAll).map(({ code }): [string, 'off'] => [code, 'off']);
  const fixable = { ...settings, checks: { ...settings.checks, ...Object.fromEntries(others) } };
  return document.entries.flatMap((entry) => {
    const edits = settled.get(entry) === settings ? [] : safeEdits(document, entry, fixable);
    if (edits.length === 0) settled.set(entry, settings);
    return edits;
  });
}
