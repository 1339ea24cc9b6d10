import { InputError } from '../format/input-error';
import { LIMITS, pastLimit } from '../format/limits';
import { splitLines } from '../format/lines';

/** An instance of a concept, or a constant such as `"Pierre"` or `61`. */
export interface AmrNode {
  concept: string;
  isConstant: boolean;
  /** The tokens that a mark such as `~e.3,4` aligns it to. */
  tokens?: number[];
}

/** As written: `from` is the node in whose brackets the role stands, and the role keeps any `-of`. */
export interface AmrBranch {
  from: number;
  role: string;
  to: number;
}

export interface Amr {
  id?: string;
  text?: string;
  /** The first is the top. */
  nodes: AmrNode[];
  branches: AmrBranch[];
}

interface Lexeme {
  kind: 'comment' | 'string' | 'role' | 'symbol' | '(' | ')' | '/';
  text: string;
  line: number;
  alignment?: string;
}

const LEXEME = /(#.*)|"((?:[^"\\]|\\.)*)"(?:~e\.([\d,]+))?|:([^\s"()/:~]*)|~[^\s"()]*|([()/])|([^\s"()/:~]+)|(")/g;
const MOST_NODES = 2 * LIMITS.sentenceTokens;

/** Alignment marks such as `~e.3` are passed over, but for those on quoted text. */
function* lexemesOf(source: string): Generator<Lexeme> {
  for (const [at, written] of splitLines(source).entries()) {
    const line = at + 1;
    for (const [, comment, quoted, alignment, role, mark, symbol, stray] of written.matchAll(LEXEME)) {
      if (stray) throw new InputError('A quoted constant is not closed on its line.', line);
      if (comment) yield { kind: 'comment', text: comment, line };
      else if (quoted !== undefined) yield { kind: 'string', text: quoted.replace(/\\(.)/g, '$1'), line, alignment };
      else if (role !== undefined) yield { kind: 'role', text: role, line };
      else if (mark) yield { kind: mark as Lexeme['kind'], text: mark, line };
      else if (symbol) yield { kind: 'symbol', text: symbol, line };
    }
  }
}

/** The graphs of a PENMAN file, as AMR releases write it. */
export function readAmr(source: string): Amr[] {
  const lexemes = lexemesOf(source);
  const amrs: Amr[] = [];
  let fields = new Map<string, string>();
  for (let next = lexemes.next(); !next.done; next = lexemes.next()) {
    const { kind, text, line } = next.value;
    if (kind === 'comment') {
      for (const field of text.split(/(?<=[#\s])::(?=\S)/).slice(1)) {
        const [key] = field.split(/\s/, 1);
        fields.set(key, field.slice(key.length).trim());
      }
      continue;
    }
    if (kind !== '(') throw new InputError(`A graph should start here with "(", not with "${text}".`, line);
    amrs.push({ id: fields.get('id'), text: fields.get('snt') ?? fields.get('tok'), ...readGraph(lexemes, line) });
    fields = new Map();
  }
  return amrs;
}

/** Reads on from just after a graph's first bracket. */
function readGraph(lexemes: Iterator<Lexeme>, firstLine: number): Pick<Amr, 'nodes' | 'branches'> {
  const nodes: AmrNode[] = [];
  const variables = new Map<string, number>();
  const written: { from: number; role: string; to: number | Lexeme }[] = [];
  const take = (what: string, ...kinds: Lexeme['kind'][]): Lexeme => {
    let next = lexemes.next();
    while (!next.done && next.value.kind === 'comment' && !next.value.text.startsWith('# ::')) next = lexemes.next();
    if (next.done || next.value.kind === 'comment') throw new InputError('This graph lacks a closing ")".', firstLine);
    const lexeme = next.value;
    if (!kinds.includes(lexeme.kind)) throw new InputError(`Expected ${what}, not "${lexeme.text}".`, lexeme.line);
    return lexeme;
  };
  const declare = (): number => {
    const { text: variable, line } = take('a variable', 'symbol');
    if (variables.has(variable)) throw new InputError(`The variable "${variable}" has two concepts.`, line);
    take('"/" and a concept', '/');
    variables.set(variable, nodes.length);
    const { text: concept, alignment } = take('a concept', 'symbol', 'string');
    return (
      nodes.push({ concept, isConstant: false, ...(alignment && { tokens: alignment.split(',').map(Number) }) }) - 1
    );
  };

  for (const open = [declare()]; open.length > 0;) {
    const { kind, text: role } = take('a role or ")"', 'role', ')');
    if (kind === ')') {
      open.pop();
      continue;
    }
    if (written.length >= MOST_NODES) throw new InputError(pastLimit('This graph', MOST_NODES, 'roles'), firstLine);
    const value = take(`a value for :${role}`, '(', 'symbol', 'string');
    const to = value.kind === '(' ? declare() : value;
    written.push({ from: open[open.length - 1], role, to });
    if (typeof to === 'number') open.push(to);
  }
  // A variable may be used before it is declared, so only now can it be told from a constant.
  const nodeOf = ({ kind, text }: Lexeme): number =>
    (kind === 'symbol' ? variables.get(text) : undefined) ?? nodes.push({ concept: text, isConstant: true }) - 1;
  const branches = written.map(({ from, role, to }) => ({ from, role, to: typeof to === 'number' ? to : nodeOf(to) }));
  return { nodes, branches };
}
