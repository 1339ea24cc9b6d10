import { childrenOf, hasRole, isNegative, isNoun, isVerb, markerOf, type Node, wordsUnder } from './nodes';
import { whoOrWhat } from './question-words';
import { attach } from './repairs';
import { likelihood, likelySetting, SURE } from './roles';

// Mends the tree where the role labeller knows better than the parser.

/** In "renovating the office in Leeds", the labeller can tell that the place is the verb's. */
function raiseSetting(node: Node): void {
  let top = node;
  while (top.parent && top.relation === 'nmod') top = top.parent;
  const verb = top.parent;
  if (
    top === node ||
    !verb ||
    !hasRole(top, 'obj', 'obl') ||
    top.token < verb.token ||
    /^(?:of|)$/.test(markerOf(node))
  )
    return;
  const setting = likelySetting(verb, node, SURE);
  const isLast = wordsUnder(node).at(-1) === wordsUnder(top).at(-1);
  if (setting && isLast && likelihood(verb, node.parent as Node, setting) < 0.3) attach(node, verb, 'obl');
}

/** "Ten people, including a child" has a clause: the ten include a child. */
function raiseIncluding(verb: Node): void {
  const part = verb.parent;
  if (verb.key !== 'including' || verb.relation !== 'case' || !part) return;
  const nouns: Node[] = [];
  for (let above = part.parent; above; above = isVerb(above) ? undefined : above.parent)
    nouns.push(...(isVerb(above) ? childrenOf(above, 'nsubj', 'obj') : [above]));
  const scoreOf = (noun: Node): number => likelihood(verb, noun, 'subject', 'oblique');
  const whole = nouns
    .filter((noun) => isNoun(noun) && noun.token < verb.token)
    .sort((a, b) => scoreOf(b) - scoreOf(a))
    .at(0);
  if (whole !== part.parent || !whole || scoreOf(whole) < 0.3 || whole.children.some(isNegative)) return;
  // In "ten were hurt in the crash, including a child", the parser may hang the child under the crash.
  if (whoOrWhat(part) !== whoOrWhat(whole) && nouns.some((noun) => whoOrWhat(noun) === whoOrWhat(part))) return;
  attach(verb, whole, 'acl');
  for (const comma of part.children.filter(({ token }) => token < verb.token)) attach(comma, verb);
  attach(part, verb, 'obj');
}

export function repairByRoles(nodes: readonly Node[]): void {
  for (const repair of [raiseSetting, raiseIncluding]) nodes.forEach(repair);
}
