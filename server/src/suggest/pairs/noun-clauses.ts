import { setOf } from '../../text/function-words';
import { type Clause, clauseOf, isBridge, lemmaOf } from './clause';
import { conditionsOf, isPast, isRestricted, isSideEvent, tensedWordOf } from './governors';
import { childOf, hasRole, isName, isNegative, markerOf, type Node, pauseBefore, subtree } from './nodes';
import { isDefinite } from './phrases';

/** An indefinite object of these need not exist: "We need a nurse who speaks Polish". */
const SEEKS = setOf('seek want need look search require lack demand request hope wait call ask plan propose promise');

const MEANS =
  /^(?:plan|bill|law|measure|deal|program(?:me)?|campaign|project|effort|initiative|scheme|tool|system|policy|fund|mission|operation|method|legislation|treaty)s?$/;

/** Whether the sentence holds that a noun's relative clause or participle is true of it. */
function describesSomething(modifier: Node, noun: Node, host: Clause | undefined): boolean {
  if (pauseBefore(modifier) === ',' && (modifier.relation === 'acl:relcl' || isSideEvent(modifier))) return true;
  if (
    noun.children.some(({ key }) => /^(?:any|every|each|all)$/.test(key)) ||
    noun.children.some(isNegative) ||
    !(noun.isContent || noun.key === 'those')
  )
    return false;
  if (noun.key === 'those') return tensedWordOf(modifier)?.tag === 'VBD';
  if (isName(noun) || (isDefinite(noun) && tensedWordOf(modifier)?.tag === 'VBD')) return true;
  const isDoubtful = (clause: Clause): boolean =>
    clause.mood === 'order' ||
    clause.mood === 'supposed' ||
    clause.mood === 'intended' ||
    SEEKS.has(lemmaOf(clause.verb)) ||
    clause.verb.children.some((child) => isNegative(child) || child.children.some(({ key }) => key === 'no')) ||
    clause.conditions.length + conditionsOf(clause.verb).length > 0 ||
    (clause.governor !== undefined &&
      (!tensedWordOf(clause.verb) || !isBridge(clause.governor.clause) || isDoubtful(clause.governor.clause)));
  if (!host)
    return (
      isDefinite(noun) &&
      !noun.all.some((word) => isNegative(word) || word.tag === 'MD' || /^(?:if|unless)$/.test(word.key))
    );
  if (isDoubtful(host)) return false;
  if (isDefinite(noun) || noun.relation === 'attr') return true;
  const happened = isPast(host.verb) || host.auxiliaries.some(({ key }) => /^ha(?:s|ve)$/.test(key));
  // "A person who lies commits an offence" is a rule, and says of nobody that they lie.
  const isCounted = noun.children.some(
    ({ key, relation }) => relation === 'nummod' || /^(?:few|some|several|many)$/.test(key),
  );
  const isRule = subtree(host.subject ?? host.verb).includes(noun) && !isCounted;
  return !host.auxiliaries.some(({ tag }) => tag === 'MD') && (happened || !isRule);
}

/** The clause of a relative clause, participle or infinitive that follows a noun. */
export function clauseOnNoun(host: Clause | undefined, verb: Node, source: Node | undefined): Clause | undefined {
  const parent = verb.parent as Node;
  const own = clauseOf(verb, { source });
  // What a plan is for is true of it, whether or not it comes about.
  if (
    MEANS.test(parent.key) &&
    markerOf(verb) === 'to' &&
    verb.tag === 'VB' &&
    !own.subject &&
    own.auxiliaries.length === 0 &&
    !parent.children.some(isNegative) &&
    !isRestricted(verb)
  )
    return { ...own, subject: parent, mood: 'intended' };
  if (!describesSomething(verb, parent, host)) return undefined;
  // A pronoun deeper in the clause, as in "the roof of which", has no plain question.
  const pronoun = subtree(verb).find(({ antecedent }) => antecedent === parent);
  if (verb.relation === 'acl:relcl')
    return pronoun && (pronoun.key === 'whose' || !hasRole(pronoun, 'nmod')) ? own : undefined;
  const isParticiple =
    /^VB[GN]$/.test(verb.tag) &&
    !own.subject &&
    own.markers.length === 0 &&
    own.auxiliaries.every(({ key }) => key === 'being');
  // "What was letter dated?" lacks the article that "by letter" does without.
  const isBare = parent.tag === 'NN' && markerOf(parent) === 'by' && !childOf(parent, 'det', 'nmod:poss');
  return isParticiple && !isBare ? { ...own, subject: parent, auxiliaries: [], mood: 'participle' } : undefined;
}
