import { setOf } from '../../text/function-words';
import { type Candidate, candidate, SHORT_QUESTION } from './candidate';
import { nounGaps } from './argument-gaps';
import { askFor } from './clause-questions';
import type { Clause } from './clause';
import { existenceOf } from './existence';
import { isOtherWorld, isPast } from './governors';
import { copulaFor } from './inversion';
import {
  childOf,
  childrenOf,
  hasRole,
  isName,
  isNoun,
  isVerb,
  markerOf,
  markersOf,
  type Node,
  pauseBefore,
  subtree,
  wordsUnder,
} from './nodes';
import { answerWith, bareMentionOf, isAside, isDefinite, ranks } from './phrases';
import { isPlace, questionWordOfNoun, settingOf, strands, whoOrWhat } from './question-words';
import { LIKELY, likelihood } from './roles';
import { type Part } from './wording';

// Questions about the inside of a noun phrase. On their own, as in "How many jets?", they claim nothing of it.

const QUANTITIES = setOf('many several numerous multiple few');
/** Adjectives that name no kind of thing. */
const NO_KIND = setOf(`
  other such own same more most less much only certain various whole entire further additional particular said
  alleged former possible potential likely so-called following respective overall total recent current full due good`);
/** Participles that give no question of the form "What is rising?" or "What was broken?" */
const NO_EVENT = setOf(`
  existing remaining following neighbouring neighboring surrounding leading interesting outstanding ongoing upcoming
  supposed alleged purported reputed fallen risen grown collapsed retired escaped departed deceased`);
const PORTIONS = setOf(`
  number lot lots couple group series kind type sort variety range part rest majority amount pair set piece bit half
  hundreds thousands millions dozens percent % end beginning start middle top side front cup cups tablespoon teaspoon
  tablespoons teaspoons period course case purposes terms types kinds sorts parts town city state village member members`);
const CONTENTS = setOf(`
  decision plan proposal promise request order agreement offer aim goal claim belief idea news theory rumour rumor
  allegation suggestion warning conclusion`);
const NAMES_AN_EVENT =
  /(?:[ts]ion|ment|[ae]nce|ship|attack|ban|access|change|increase|rise|fall|damage|visit|response|threat|effect|impact|talk|deal)s?$/;
const NOTHING_KEPT = { isSafe: false, kept: new Set<number>() };

/** The noun with the words that make one name or compound with it. */
function coreOf(noun: Node, after = -1): Node[] {
  const isPart = (child: Node): boolean =>
    hasRole(child, 'compound', 'flat', 'amod') &&
    child.key !== 'own' &&
    child.token > after &&
    (child.token < noun.token || hasRole(child, 'flat'));
  return [...noun.children.filter(isPart).flatMap((child) => subtree(child)), noun].sort((a, b) => a.token - b.token);
}

/** "How many jets did they buy?" where that is short, and otherwise "How many jets?" */
function inContext(noun: Node, opening: Part[], clauses: readonly Clause[]): Part[] {
  const isWhole = !noun.children.some(
    (child) => child.token > noun.token && !isAside(child) && !hasRole(child, 'punct', 'flat'),
  );
  for (const clause of isWhole ? clauses : []) {
    const gap = nounGaps(clause).find(({ phrase }) => phrase === noun);
    if (
      !gap ||
      gap.left ||
      noun.children.some((child) => hasRole(child, 'det') && !/^(?:the|an?)$/.test(child.key)) ||
      clause.mood === 'supposed' ||
      clause.isImplied
    )
      continue;
    const parts = askFor(clause, { ...gap, opening, keepsNumber: noun.tag.endsWith('S') }, NOTHING_KEPT.kept);
    if (parts && parts.length < SHORT_QUESTION && !parts.includes('something')) return parts;
  }
  const whole = childrenOf(noun, 'nmod').find((child) => markerOf(child) === 'of' && wordsUnder(child).length < 5);
  return [...opening, ...(whole ? wordsUnder(whole) : [])];
}

function premodifierQuestions(noun: Node, clauses: readonly Clause[]): Candidate[] {
  const modifiers = noun.children.filter(({ token }) => token < noun.token);
  const kinds = modifiers.filter(
    (child) =>
      hasRole(child, 'amod', 'compound') &&
      !NO_KIND.has(child.key) &&
      !QUANTITIES.has(child.key) &&
      /^\p{L}{2}/u.test(noun.key) &&
      /[\p{L}\d]{2}/u.test(child.key),
  );
  return modifiers.flatMap((modifier) => {
    const ask = (opening: string, answer: Node[], fluency: number, alone = false): Candidate[] => {
      const words = [opening, ...coreOf(noun, modifier.token)];
      // A word that is left out before the noun could be one like "former" or "fake".
      const losesWords = modifiers.some(
        (other) => other.token < modifier.token && hasRole(other, 'amod', 'compound', 'nummod', 'advmod'),
      );
      return candidate(
        alone || losesWords ? words : inContext(noun, words, clauses),
        answer,
        [noun, modifier],
        'detail',
        fluency,
      );
    };
    const answer = answerWith(modifier);
    if (hasRole(modifier, 'nmod:poss')) {
      return modifier.tag.startsWith('W') || /^(?:way|left|right|own|part)$/.test(noun.key)
        ? []
        : ask(
            'whose',
            answer.filter((word) => word.tag !== 'POS' || word.parent !== modifier),
            1,
          );
    }
    if (hasRole(modifier, 'nummod') || (QUANTITIES.has(modifier.key) && hasRole(modifier, 'amod'))) {
      if (
        modifier.key === 'many' ||
        !noun.tag.endsWith('S') ||
        noun.key.length < 4 ||
        noun.parent?.tag.startsWith('JJ') ||
        /^(?:1\d|20)\d\d$/.test(modifier.key) ||
        /^(?:percent|%)$/.test(noun.key)
      )
        return [];
      const isMeasure = settingOf(noun) !== undefined || childOf(noun, 'advmod') !== undefined;
      const hedge = childrenOf(noun, 'advmod')
        .filter(({ token }) => token < modifier.token)
        .flatMap((word) => subtree(word));
      return ask(
        'how many',
        noun.all.slice((hedge[0] ?? answer[0] ?? modifier).token, (answer.at(-1) ?? modifier).token + 1),
        1,
        isMeasure,
      );
    }
    if (
      !kinds.includes(modifier) ||
      !modifier.isContent ||
      // "No significant difference" is no kind of difference.
      modifiers.some(({ key }) => key === 'no') ||
      !noun.all[modifier.token + 1].isContent ||
      (noun.token > 1 && /^\p{Lu}/u.test(noun.text)) ||
      childOf(noun, 'flat') ||
      isName(noun) ||
      PORTIONS.has(noun.key) ||
      settingOf(noun) === 'when'
    )
      return [];
    const picksOut =
      subtree(modifier).some((word) => ranks(word) && !word.tag.endsWith('R')) ||
      (isName(modifier) && isDefinite(noun));
    return ask(picksOut ? 'which' : 'what kind of', answer, picksOut ? 0.8 : 0.9, picksOut);
  });
}

function nameQuestions(name: Node): Candidate[] {
  const rest = childrenOf(name, 'flat').filter(isName);
  const title = childrenOf(name, 'nmod:desc', 'compound').find(
    (child) => child.token < name.token && (hasRole(child, 'nmod:desc') || !isName(child)),
  );
  if (whoOrWhat(name) !== 'who' || childOf(name, 'det') || name.tag === 'NNPS') return [];
  const surname = rest.at(-1);
  const isHonorific = title && /^(?:mr|mrs|ms|miss)\.?$/.test(title.key);
  return [
    ...(surname && rest.length === 1 && !/\.$|^[IVX]+$/.test(surname.text) && !name.text.endsWith('.')
      ? candidate(['what is', surname, "'s", 'first name'], [name], [surname, name], 'detail', 0.75)
      : []),
    ...(title && !isHonorific && title.token < name.token
      ? candidate(
          wordsUnder(title).length === 1 && isName(title)
            ? ['what is', name, ...rest, "'s", 'title']
            : ['who is', name, ...rest],
          name.all.slice(wordsUnder(title)[0].token, name.token),
          [name, title],
          'detail',
          0.9,
        )
      : []),
  ];
}

/** The noun as it is named once the sentence has brought it up: "the school", for "a school in Lisbon". */
function referenceTo(noun: Node): Part[] {
  const owner = childOf(noun, 'nmod:poss');
  const determiner =
    owner && wordsUnder(owner).length < 4 && !owner.tag.startsWith('W')
      ? wordsUnder(owner)
      : isName(noun) && !childOf(noun, 'det')
        ? []
        : ['the'];
  return [...determiner, ...coreOf(noun)];
}

/** The clause that a noun is in, if that has one. */
function hostOf(noun: Node, clauses: readonly Clause[]): Clause | undefined {
  let host: Node | undefined = noun;
  while (host && !isVerb(host)) host = host.parent;
  return clauses.find(({ verb }) => verb === host);
}

/** "What is rising? - sea levels", for "rising sea levels". */
function participleQuestions(noun: Node, clauses: readonly Clause[]): Candidate[] {
  return childrenOf(noun, 'amod').flatMap((participle) => {
    const isPassive = participle.tag === 'VBN';
    const isPlain =
      participle.token < noun.token &&
      (participle.token === 0 || /^\p{Ll}+$/u.test(participle.text)) &&
      participle.children.every((child) => hasRole(child, 'advmod'));
    if (
      !isPlain ||
      noun.key === 'one' ||
      NO_EVENT.has(participle.key) ||
      likelihood(participle, noun, isPassive ? 'object' : 'subject') < LIKELY ||
      existenceOf(noun, hostOf(noun, clauses), isPassive) !== 'sure'
    )
      return [];
    const copula = isPast(noun) || (isPassive && (participle.roles?.tenses.past ?? 0) > 0.5) ? 'was' : 'is';
    const last = childrenOf(noun, 'nmod').find((child) => markerOf(child) === 'of') ?? noun;
    const answer = noun.all.slice(
      participle.token + 1,
      (last === noun ? noun : (answerWith(last).at(-1) ?? noun)).token + 1,
    );
    return answer[0].isContent
      ? candidate([whoOrWhat(noun), copula, ...subtree(participle)], answer, [participle, noun], 'core', 0.8)
      : [];
  });
}

function postmodifierQuestions(noun: Node, clauses: readonly Clause[]): Candidate[] {
  const [copula, reference] = [copulaFor({ ...noun, children: [] }), referenceTo(noun)];
  return noun.children.flatMap((child): Candidate[] => {
    if (child.token < noun.token) return [];
    const ask = (parts: Part[], fluency: number, marked = false): Candidate[] =>
      candidate(parts, answerWith(child, marked), [noun, child], 'detail', fluency);
    const marker = markerOf(child);
    if (hasRole(child, 'appos')) {
      if (child.tag === 'CD')
        return whoOrWhat(noun) === 'who' && /^\d\d?$/.test(child.key) ? ask(['how old is', ...coreOf(noun)], 0.9) : [];
      if (/^\p{Lu}{2,}s?$/u.test(child.text) && pauseBefore(child) === '(')
        return candidate(
          ['what does', child, 'stand for'],
          answerWith(noun, false, child),
          [child, noun],
          'detail',
          0.9,
        );
      // A parenthesis may as well hold a citation, a label or a statistic.
      if (pauseBefore(child) === '(' || !(pauseBefore(child) ?? isName(child))) return [];
      if (childrenOf(noun, 'appos').length > 1 || (childOf(child, 'conj') && !isName(noun) && !isName(child)))
        return [];
      if (isName(noun) && isName(child) && !childOf(child, 'det')) return [];
      const mention = bareMentionOf(noun, NOTHING_KEPT).filter(
        (part) => typeof part === 'string' || part.token < child.token,
      );
      return isNoun(child)
        ? ask([whoOrWhat(noun), copulaFor(noun, false), ...(isDefinite(noun) ? mention : reference)], 0.9)
        : [];
    }
    const age = child.key === 'old' && childOf(child, 'obl');
    if (age) return candidate(['how old is', ...coreOf(noun)], answerWith(age), [noun, age], 'detail');
    // "What is the ban on?" takes it that there is a ban.
    if (existenceOf(noun, hostOf(noun, clauses)) !== 'sure' || PORTIONS.has(noun.key) || noun.children.some(ranks))
      return [];
    if (child.relation === 'acl' && CONTENTS.has(noun.key.replace(/s$/, '')) && /^(?:to|that)$/.test(marker)) {
      return ask(['what', copula, ...reference], 0.85, true);
    }
    if (
      child.relation !== 'nmod' ||
      (/^\p{Lu}/u.test(noun.text) && noun.token > 0 && marker === 'of') ||
      isOtherWorld(noun)
    )
      return [];
    if (/^(?:such as|like)$/.test(marker))
      return ask(
        ['what', copula.replace(/was|were/, 'were').replace('is', 'are'), 'examples of', ...coreOf(noun)],
        0.85,
      );
    const setting = settingOf(child);
    if ((setting === 'where' && isPlace(child)) || (setting === 'when' && whoOrWhat(noun) !== 'who'))
      return /^(?:in|at|on|near|outside|inside|during|after|before)$/.test(marker)
        ? ask([setting, copula, ...reference], 0.85, true)
        : [];
    if (marker === 'of' && questionWordOfNoun(child) === 'how much')
      return ask(['how much', copula, ...reference], 0.9);
    // "In light of" and "the age of 21" name no relation.
    const isIdiom =
      child.tag === 'CD' ||
      childOf(noun, 'nummod') ||
      (noun.tag === 'NN' && markerOf(noun) !== '' && !childOf(noun, 'det', 'nmod:poss', 'amod'));
    if (marker === 'of' && (isIdiom || child !== childOf(noun, 'nmod'))) return [];
    if (marker === 'of' && whoOrWhat(child) === 'who' && !child.tag.endsWith('S') && whoOrWhat(noun) === 'what')
      return ask(['whose', ...coreOf(noun)], 0.9);
    // "What was the attack on?" is English, and "What was the veteran with?" is not.
    const isComplement =
      /^(?:of|for|about|between|against)$/.test(marker) || (NAMES_AN_EVENT.test(noun.key) && strands(child));
    return isComplement
      ? ask([questionWordOfNoun(child), copula, ...reference, ...markersOf(child)], marker === 'of' ? 0.75 : 0.8)
      : [];
  });
}

export function nounQuestions(nodes: readonly Node[], clauses: readonly Clause[]): Candidate[] {
  return nodes
    .filter((node) => isNoun(node) && node.isContent && !hasRole(node, 'compound', 'flat', 'fixed', 'nmod:desc'))
    .flatMap((noun) => [
      ...premodifierQuestions(noun, clauses),
      ...participleQuestions(noun, clauses),
      ...(isName(noun) ? nameQuestions(noun) : []),
      ...postmodifierQuestions(noun, clauses),
    ]);
}
