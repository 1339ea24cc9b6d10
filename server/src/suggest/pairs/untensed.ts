import { baseFormOf, type Clause, clauseOf, isFact, subjectOf } from './clause';
import { affirms } from './commitment';
import { conditionsOf, isPassiveParticiple, isResult, tensedWordOf } from './governors';
import { childOf, childrenOf, hasRole, isNegative, isVerb, type Node, subtree } from './nodes';
import { whoOrWhat } from './question-words';
import { LIKELY, likelihood } from './roles';

// A verb with no tense and no subject of its own, as a clause that can be asked about alone.

/** The nouns that grammar allows as a verb's subject, the nearest first. */
function controllersOf(verb: Node): Node[] {
  // In "helps people save", it is the people who save.
  const object = hasRole(verb, 'xcomp') && childOf(verb.parent as Node, 'obj', 'iobj');
  if (object && !/^(?:promis|spen)/.test(verb.parent?.key ?? '')) return [object];
  const nouns: Node[] = [];
  for (let above = verb.parent; above; above = above.parent) {
    nouns.push(
      ...(isVerb(above)
        ? childrenOf(above, 'nsubj', 'obj', 'iobj', 'obl:agent').reverse()
        : [above, ...childrenOf(above, 'nmod:poss')]),
    );
    const shared = hasRole(above, 'conj') && !subjectOf(above) && subjectOf(above.parent as Node);
    if (shared) nouns.push(shared);
    if (tensedWordOf(above) && !hasRole(above, 'acl')) break;
  }
  return nouns.filter(({ tag }) => /^(?:NN|PRP$|W|DT|CD)/.test(tag));
}

function controllerOf(verb: Node): Node | undefined {
  const scored = controllersOf(verb).map((noun) => ({
    noun,
    score: likelihood(verb, noun, isPassiveParticiple(verb) ? 'object' : 'subject'),
  }));
  const most = Math.max(LIKELY, ...scored.map(({ score }) => score));
  return scored.find(({ score }) => score === most)?.noun;
}

/** With nobody to do it, the verb is asked about in the passive: "What might be sold?" */
export function untensed(verb: Node, mood: Clause['mood'], host: Clause): Clause | undefined {
  if (!verb.roles || verb.children.some(isNegative) || verb.roles.tenses.negated > 0.2) return undefined;
  // "Who said?" lacks what was said.
  if (affirms(verb) && !childOf(verb, 'obj', 'ccomp', 'obl')) return undefined;
  // "Take care" and "change course" have no passive.
  const object = childrenOf(verb, 'obj').find(
    (noun) =>
      !/^(?:have|use|take)$/.test(baseFormOf(verb)) &&
      verb.tag !== 'VBN' &&
      (noun.tag !== 'NN' || noun.children.length > 0),
  );
  const subject = subjectOf(verb) ?? controllerOf(verb) ?? object;
  const conditions = [...host.conditions, ...conditionsOf(host.verb)].filter((one) => !subtree(one).includes(verb));
  return subject && { ...clauseOf(verb, host), subject, auxiliaries: [], mood, conditions, isImplied: true };
}

/** What goes along with a clause is as sure as that clause. */
export function alongside(host: Clause, verb: Node): Clause | undefined {
  return untensed(verb, isFact(host) ? 'participle' : 'supposed', host);
}

/** The infinitive of "It was built to hold water". In "Shares fell to close at $12", nothing was meant. */
export function purposeOf(host: Clause, verb: Node): Clause | undefined {
  const { subject, mood } = host;
  const hasAgent =
    !subject ||
    hasRole(subject, 'obj') ||
    hasRole(host.verb, 'acl') ||
    childOf(host.verb, 'aux:pass') ||
    whoOrWhat(subject) === 'who';
  if (!hasAgent || verb.tag === 'VBG' || isResult(verb) || childOf(host.verb, 'attr')) return undefined;
  const clause = untensed(verb, 'intended', host);
  // "To reset it, click the link" is said to whoever reads it.
  return clause && mood === 'order' && !subjectOf(verb) ? { ...clause, subject: undefined } : clause;
}
