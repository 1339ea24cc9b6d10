import { FULL_FORMS, setOf } from '../text/function-words';
import { wordOf } from '../text/words';
import type { ParsedSentence } from '../language/model';
import { childrenOf } from '../language/tree';

// Whether a sentence asserts a predicate, denies it, or leaves it open. In doubt, it is left open.

export interface Factuality {
  negated: boolean;
  /** The word that keeps it from being a plain fact, such as "may", "if" or "planned". Empty if there is none. */
  modal: string;
}

const stemsOf = (words: string): ReadonlySet<string> => new Set([...setOf(words)].map((word) => wordOf(word).stems[0]));

const NEGATORS = setOf("not n't never neither nor no without instead rather");
const NEGATIVE_PHRASES = setOf('no neither none nobody nothing nowhere no-one');
const MODALS = setOf("may might can could ca must should shall ought would will wo 'll");
const HEDGES = setOf(`
  allegedly reportedly supposedly purportedly apparently seemingly probably possibly perhaps maybe likely presumably
  potentially hardly scarcely barely rarely seldom falsely wrongly`);
const NEAR_MISSES = setOf('almost nearly');
const CONDITIONS = setOf('if unless whether lest provided assuming');
/** Karttunen's implicatives and their kin. After these, the complement did not happen. */
const DENYING = stemsOf(`
  fail refuse decline neglect forget omit deny unable incapable impossible false untrue avoid prevent stop cease quit
  refrain keep bar block ban prohibit forbid pretend failure refusal inability yet`);
/** After these it did, and after their negation it did not. */
const ENTAILING = stemsOf('manage succeed bother dare happen able begin start continue finish remember get true');
/** After these it did, but their negation leaves it open. */
const CAUSING = stemsOf(`
  cause force make let help lead compel see hear watch find show prove confirm reveal admit acknowledge discover
  know realise realize regret notice learn remain become`);
/** A noun after these may name an event that did not happen. */
const CANCELLING = stemsOf(
  'prevent avoid avert deny cancel postpone reject refuse abandon block plan propose fear seek',
);

/** The subject of these is an event, which is as certain as they are. */
const OCCURRING = stemsOf('happen occur materialise materialize');

const FACT: Factuality = { negated: false, modal: '' };

export function isNegator({ words }: ParsedSentence, token: number): boolean {
  const [{ key }, next] = [words[token], words.at(token + 1)?.key ?? ''];
  if (key === 'instead' || key === 'rather') return next === 'of' || next === 'than';
  if (key === 'no') return !/^(?:more|less|fewer|later|doubt|matter|,)$/.test(next);
  return NEGATORS.has(key) && !/^(?:only|just|merely|least)$/.test(next);
}

/** The words just before a token that only qualify it. They do not depend on the parse being right. */
function qualifiersOf({ words, parse }: ParsedSentence, token: number): number[] {
  const found: number[] = [];
  for (let at = token - 1; at >= 0 && (words[at].wordClass === 'auxiliary' || /^RB|^TO/.test(parse.tags[at])); at--) {
    // The words before an infinitive qualify its governor, all but the "not" of "not to go".
    if (words[at].key === 'to') return /^(?:not|never)$/.test(words[at - 1]?.key) ? [...found, at - 1] : found;
    found.push(at);
  }
  return found;
}

function ownFactuality(sentence: ParsedSentence, token: number): Factuality {
  const { words, parse } = sentence;
  const key = (at: number): string => words[at].key;
  const children = childrenOf(parse, token);
  const isClause = /^VB/.test(parse.tags[token]) || children.some((child) => parse.relations[child] === 'cop');
  const near = [...new Set([...children, ...(isClause ? qualifiersOf(sentence, token) : [])])].sort((a, b) => a - b);
  const isNegativePhrase = (head: number, depth = 0): boolean =>
    (NEGATIVE_PHRASES.has(key(head)) && (key(head) !== 'no' || isNegator(sentence, head))) ||
    (depth < 1 && childrenOf(parse, head).some((child) => child < head && isNegativePhrase(child, depth + 1)));
  const negated = near.some(
    (at) =>
      (isNegator(sentence, at) && (isClause || at < token) && (key(at) !== 'without' || isClause)) ||
      (isClause && NEAR_MISSES.has(key(at)) && /^VB/.test(parse.tags[token])) ||
      (isClause && /^(?:nsubj|obj|iobj|advmod|obl:agent)/.test(parse.relations[at]) && isNegativePhrase(at)) ||
      (isClause && parse.relations[at] === 'obl' && (at < token || key(at - 1) === 'by') && isNegativePhrase(at)),
  );
  const conditions = children
    .filter((child) => parse.relations[child].startsWith('advcl'))
    .flatMap((clause) => childrenOf(parse, clause).filter((mark) => key(mark - 1 < 0 ? mark : mark - 1) !== 'even'));
  const modal =
    near.find((at) => MODALS.has(key(at)) && words[at].wordClass === 'auxiliary' && parse.tags[at] !== 'NN') ??
    near.find((at) => HEDGES.has(key(at)) || (key(at) === "'d" && parse.tags[token] === 'VB')) ??
    [...near, ...conditions].find((at) => CONDITIONS.has(key(at))) ??
    near.find((at) => key(at) === 'either');
  if (modal !== undefined) return { negated, modal: FULL_FORMS.get(key(modal)) ?? key(modal) };
  // "Had the dam broken" is a condition with no "if".
  const opensInverted = parse.relations[token] === 'advcl' && /^(?:had|were)$/.test(key(children[0] ?? token));
  return { negated, modal: opensInverted ? 'if' : '' };
}

/** What the word above a token makes of it. */
function inherited(sentence: ParsedSentence, token: number): Factuality {
  const { words, parse } = sentence;
  const [head, relation] = [parse.heads[token], parse.relations[token]];
  if (head < 0) {
    if (words.some(({ key }) => key === 'according')) return { negated: false, modal: 'according to' };
    return words.at(-1)?.key === '?' ? { negated: false, modal: 'whether' } : FACT;
  }
  const children = childrenOf(parse, token);
  const has = (pattern: RegExp): boolean => children.some((child) => pattern.test(parse.relations[child]));
  const marks = children.filter((child) => /^(?:mark|case|cc)/.test(parse.relations[child])).map((at) => words[at].key);
  const isAmong = (stems: ReadonlySet<string>): boolean => words[head].stems.some((stem) => stems.has(stem));
  const open = { negated: false, modal: words[head].key };

  if (relation === 'conj') {
    // "did not eat or drink" shares its auxiliaries, and "did not eat and left" shares only what is above both.
    const shares = !has(/^(?:nsubj|aux|cop)/) && parse.tags[token] === parse.tags[head];
    const above = shares ? factualityOf(sentence, head) : inherited(sentence, head);
    if (shares && marks.includes('but')) return { ...above, negated: inherited(sentence, head).negated };
    if (marks.includes('nor')) return { ...above, negated: false };
    return marks.includes('or') && !above.negated && /^VB/.test(parse.tags[token])
      ? { ...above, modal: above.modal || 'or' }
      : above;
  }
  if (relation === 'nsubj' && isAmong(OCCURRING)) return factualityOf(sentence, head);
  if (/^(?:obj|nsubj:pass)$/.test(relation)) return isAmong(CANCELLING) ? open : FACT;
  if (marks.some((mark) => /^(?:instead|rather|without)$/.test(mark))) return FACT;
  // One may die "before finishing".
  if (relation === 'advcl' && marks.includes('before')) return { negated: false, modal: 'before' };
  const isInfinitive = marks.includes('to') && !has(/^nsubj/);
  const isComplement =
    /^(?:[xc]comp|csubj)/.test(relation) ||
    (/^(?:advcl|acl)$/.test(relation) && marks.some((mark) => /^(?:to|from|of|that|for|in|about|against)$/.test(mark)));
  if (!isComplement) {
    // A clause with no subject of its own is no more certain than the one that it is in.
    const isDependent = relation === 'advcl' && !has(/^nsubj/);
    const above = isDependent ? factualityOf(sentence, head) : FACT;
    return { negated: false, modal: above.modal || (above.negated && marks.length === 0 ? open.modal : '') };
  }

  const above = factualityOf(sentence, head);
  const [stem] = words[head].stems;
  const isTooMuch = isInfinitive && childrenOf(parse, head).some((child) => words[child].key === 'too');
  // "stopped short" and "kept quiet" deny nothing.
  if (isAmong(DENYING) && !/^VB/.test(parse.tags[token]) && !has(/^cop/)) return above;
  if (stem === 'keep' && !marks.includes('from')) return above;
  // One who forgot that it rained, or stopped to rest, is not denying it.
  const isOtherSense = (stem === 'forget' && !isInfinitive) || (stem === 'stop' && isInfinitive);
  if ((isAmong(DENYING) && !isOtherSense) || isTooMuch) {
    // A denial is somebody's word, not the sentence's own.
    const modal = above.modal || (stem === wordOf('deny').stems[0] ? open.modal : '');
    return above.negated
      ? { negated: false, modal: modal || (stem === 'fail' ? '' : open.modal) }
      : { negated: true, modal };
  }
  if (isAmong(ENTAILING)) return above;
  if (isAmong(CAUSING) && !above.negated) return above;
  // "does not want to go" and "do not think that it works" are commonly meant of the complement.
  return { negated: above.negated, modal: open.modal };
}

export function factualityOf(sentence: ParsedSentence, token: number): Factuality {
  const { heads, relations } = sentence.parse;
  // An auxiliary, a copula or a particle stands for its predicate.
  if (heads[token] >= 0 && /^(?:aux|cop|compound:prt)/.test(relations[token]))
    return factualityOf(sentence, heads[token]);
  const [own, above] = [ownFactuality(sentence, token), inherited(sentence, token)];
  const negated = relations[token] === 'conj' ? own.negated || above.negated : own.negated !== above.negated;
  return { negated, modal: own.modal || above.modal };
}
