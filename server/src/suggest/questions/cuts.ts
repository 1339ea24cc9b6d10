import { wordOf } from '../../english/words';
import { formOf } from '../word-kinds';
import { isHave } from './auxiliaries';
import { isQuote, isVerb, type Node, oneOf } from './nodes';

// A question leaves out parts of its clause. The parse says which it can spare, and is often wrong, so the words at each
// cut must say so too: "What had them?" is no question about "A shot had them ahead".

const opensAside = oneOf(
  'after before during since until when while because although though if despite where which who',
);
const isLooseAdverb = oneOf('again too also last next this every each earlier later');
const LOOK_AHEAD = 3;

function isTime(node: Node | undefined): boolean {
  return node !== undefined && /^(?:year|date|time)$/.test(formOf(wordOf(node.text), node.tag));
}

function opensTime(node: Node | undefined, reach: number): boolean {
  return node !== undefined && reach >= 0 && (isTime(node) || opensTime(node.next, reach - 1));
}

/** Whether a clause still stands if it stops before this word. A verb with nothing after it can spare less. */
function canStopBefore(node: Node, followsVerb: boolean): boolean {
  const { key, tag } = node;
  if (key === 'when' && node.previous?.key === 'time') return false;
  if (key === ':' || (key === '--' && node.next?.tag === 'CD')) return !followsVerb && key === ':';
  if (/^(?:[.,:]|CC|-[LR]RB-)$/.test(tag) || opensAside(key) || isTime(node)) return true;
  if (isLooseAdverb(key)) return !/^(?:this|every|each|last|next)$/.test(key) || isTime(node.next);
  if (followsVerb) return /^(?:in|on|at|for)$/.test(key) && opensTime(node, LOOK_AHEAD);
  return (
    (/^(?:IN|TO|WDT)$/.test(tag) && node.next?.key !== 'which' && !/^(?:as|of|than)$/.test(key)) ||
    (tag === 'RB' && key.endsWith('ly'))
  );
}

/** Whether the words that a pair uses after the verb at `end` run on from it, and break off only where a clause can. */
export function cutsCleanly(end: Node, used: ReadonlySet<Node>): boolean {
  const last = Math.max(end.token, ...[...used].map(({ token }) => token));
  const isUsed = (node: Node): boolean =>
    used.has(node) || (/^(?:case|mark)$/.test(node.role) && node.parent !== undefined && used.has(node.parent));
  let [isInRun, followsVerb] = [true, isVerb(end)];
  for (let node = end.next; node && (isInRun || node.token <= last); node = node.next) {
    if (isQuote(node)) continue;
    // The subject's own verb follows a relative clause.
    const endsRelative = node.token > last && /^(?:MD|VB[DZP])$/.test(node.tag) && end.role === 'acl';
    // "Have" says little without the rest: "had a suit on".
    if (isInRun && !isUsed(node) && isHave(end.key) && node.tag === 'IN' && !opensTime(node, LOOK_AHEAD)) return false;
    if (isInRun && !isUsed(node) && !endsRelative && !canStopBefore(node, followsVerb)) return false;
    isInRun = isUsed(node);
    followsVerb = false;
  }
  return true;
}
