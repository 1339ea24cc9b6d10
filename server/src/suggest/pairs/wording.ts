import { FULL_FORMS } from '../../text/function-words';
import { isName, isQuote, type Node } from './nodes';

/** A piece of a question: a word of the sentence, or text of our own. */
export type Part = Node | string;

export const isNode = (part: Part): part is Node => typeof part !== 'string';

/** A word's key, with any contraction spelt out. */
export function fullForm({ key, relation, parent, all, token }: Node): string {
  const isPerfect = relation === 'aux' && (parent?.tag === 'VBN' || all[token + 1]?.key === 'been');
  if (key === "'s") return isPerfect ? 'has' : 'is';
  if (key === "'d") return isPerfect ? 'had' : 'would';
  return FULL_FORMS.get(key) ?? key;
}

/** The same token in another form, such as "close" for "closed". */
export function respelt(node: Node, text: string): Node {
  return { ...node, text, key: text, isJoined: false };
}

/** A word as it is written inside a question, where it no longer opens a sentence. */
function innerText(node: Node): string {
  if (node.tag !== 'POS' && (FULL_FORMS.has(node.key) || /^'[sd]$/.test(node.key))) return fullForm(node);
  if (node.key === 'i' && node.tag === 'PRP') return 'I';
  const before = node.all[node.token - 1] as Node | undefined;
  const opens = !before || isQuote(before) || /^[:.]$/.test(before.key);
  const next = node.all[node.token + 1] as Node | undefined;
  // "British" has a capital wherever it stands, and the tagger does not say so.
  const isProper =
    isName(node) ||
    (node.relation === 'compound' && next !== undefined && isName(next)) ||
    (node.tag === 'JJ' &&
      (/(?:an|ish|ese|ch|i)$/.test(node.key) ||
        (next && isName(next) && /^(?:new|united|north|south|east|west)/.test(node.key))));
  return opens && !isProper && /^(?!I$)\p{Lu}[\p{Ll}-]*$/u.test(node.text) ? node.text.toLowerCase() : node.text;
}

export function questionOf(parts: readonly Part[]): string {
  const words = parts.filter((part) => (isNode(part) ? part.text && !isQuote(part) : part));
  const text = words.map((part, at) => {
    if (!isNode(part)) return /^(?:,|'s$)/.test(part) ? part : ` ${part}`;
    const [own, before] = [innerText(part), words[at - 1] as Part | undefined];
    const follows = before !== undefined && isNode(before) && before.token === part.token - 1;
    return part.tag === 'POS' || part.key === ',' || (part.isJoined && follows && own === part.text) ? own : ` ${own}`;
  });
  const question = text
    .join('')
    .trim()
    .replace(/\bcan not\b/, 'cannot')
    .replace(/,(?=,|$)/g, '');
  return `${question[0].toUpperCase()}${question.slice(1)}?`;
}
