import { type Clause, clauseOf, hasModal } from './clause';
import { isHeld, isIntensional, isProspect } from './commitment';
import { existenceOf } from './existence';
import { isDeniedBefore, isPast, isRestricted, isSideEvent, tensedWordOf } from './governors';
import { childOf, hasRole, isNegative, markerOf, type Node, pauseBefore, subtree } from './nodes';
import { isDefinite, ranks } from './phrases';
import { LIKELY, likelihood } from './roles';
import { asHost } from './unembedded';
import { alongside, untensed } from './untensed';

const MEANS =
  /^(?:plan|bill|law|measure|deal|program(?:me)?|campaign|project|effort|initiative|scheme|tool|system|policy|fund|mission|operation|method|legislation|treaty)s?$/;

/** Whether the sentence holds that a noun's relative clause or participle is true of something, or may be. */
function truthOf(modifier: Node, noun: Node, host: Clause | undefined): ReturnType<typeof existenceOf> {
  if (pauseBefore(modifier) === ',' && (modifier.relation === 'acl:relcl' || isSideEvent(modifier))) return 'sure';
  // "A person who lies commits an offence" is a rule, and says of nobody that they lie.
  const isOver = modifier.tag === 'VBN' || tensedWordOf(modifier)?.tag === 'VBD';
  const happened = host && (isPast(host.verb) || host.auxiliaries.some(({ key }) => /^ha(?:s|ve)$/.test(key)));
  const isRule =
    hasRole(noun, 'nsubj') &&
    noun.tag === 'NN' &&
    !isDefinite(noun) &&
    !isOver &&
    !happened &&
    (tensedWordOf(modifier) ?? (host && hasModal(host)));
  // What "would" do something is only proposed, and the sentence says as much.
  const existence = existenceOf(noun, host, isOver || childOf(modifier, 'aux')?.tag === 'MD');
  return existence && isRule ? 'possible' : existence;
}

function relative(verb: Node, noun: Node, own: Clause): Clause | undefined {
  const pronoun = subtree(verb).find(({ antecedent }) => antecedent === noun);
  // With no pronoun, the clause must be whole, as in "the day she sold it".
  if (!pronoun)
    return own.subject && (pauseBefore(verb) ?? childOf(verb, 'obj', 'aux:pass'))
      ? { ...own, isImplied: true }
      : undefined;
  // A pronoun deeper in the clause, as in "the roof of which", has no plain question.
  return pronoun.key === 'whose' || !hasRole(pronoun, 'nmod') ? own : undefined;
}

function participle(verb: Node, noun: Node, own: Clause): Clause | undefined {
  const isParticiple = /^VB[GN]$/.test(verb.tag) && !own.subject && own.auxiliaries.every(({ key }) => key === 'being');
  // "What was letter dated?" lacks the article that "by letter" does without.
  const isBare = noun.tag === 'NN' && markerOf(noun) === 'by' && !childOf(noun, 'det', 'nmod:poss');
  return isParticiple && !isBare && noun.isContent
    ? { ...own, subject: noun, auxiliaries: [], mood: 'participle' }
    : undefined;
}

/** "Her promise to pay", "a way of paying" and "the first to pay". */
function infinitive(verb: Node, noun: Node, own: Clause, above: Clause | undefined): Clause | undefined {
  const marker = markerOf(verb);
  if (noun.children.some(isNegative)) return undefined;
  const isPlain = marker === 'to' && verb.tag === 'VB' && !own.subject && own.auxiliaries.length === 0;
  // What a plan is for is true of it, whether or not it comes about. In "her plan to leave", it is she who would leave.
  if (MEANS.test(noun.key) && isPlain && !childOf(noun, 'nmod:poss') && !isRestricted(verb))
    return { ...own, subject: noun, mood: 'intended' };
  const host = above && asHost(above);
  if (!host || isDeniedBefore(host.verb, verb) || !existenceOf(noun, above)) return undefined;
  if (isProspect(noun))
    return isHeld(noun) && /^(?:to|of|for|on|in)$/.test(marker) ? untensed(verb, 'foreseen', host) : undefined;
  if (marker !== 'to' || isIntensional(host.verb)) return undefined;
  if (noun.children.some(ranks)) return isPast(host.verb) ? alongside(host, verb) : untensed(verb, 'foreseen', host);
  return likelihood(verb, noun, 'subject', 'object') >= LIKELY ? untensed(verb, 'intended', host) : undefined;
}

/** The clause of a relative clause, participle, infinitive or "that" clause that follows a noun. */
export function clauseOnNoun(host: Clause | undefined, verb: Node, source: Node | undefined): Clause | undefined {
  const noun = verb.parent as Node;
  const own = clauseOf(verb, { source });
  const isRelative = verb.relation === 'acl:relcl';
  if (!isRelative && tensedWordOf(verb))
    return noun.key === 'fact' && host && asHost(host) && !isIntensional(host.verb)
      ? { ...own, isImplied: true }
      : undefined;
  if (!isRelative && own.markers.length > 0) return infinitive(verb, noun, own, host);
  const truth = truthOf(verb, noun, host);
  const clause = truth && (isRelative ? relative(verb, noun, own) : participle(verb, noun, own));
  return clause && truth === 'possible' && !/^(?:called|known|named)$/.test(verb.key)
    ? { ...clause, mood: 'supposed', isImplied: true }
    : clause;
}
