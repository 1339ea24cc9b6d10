// A backslash before punctuation or a space takes away its meaning in the format. Any other backslash is text.
const ESCAPE = /\\([^\p{L}\p{N}\p{M}\p{Cs}\u{10000}-\u{10FFFF}])/gu;

/** Hides each escape behind two letters, so that patterns find only real syntax and offsets stay true. */
export function maskEscapes(source: string): string {
  return source.includes('\\') ? source.replace(ESCAPE, 'xx') : source;
}

export function removeEscapes(source: string): string {
  return source.includes('\\') ? source.replace(ESCAPE, '$1') : source;
}

/** Escapes backslashes, and the first character of each match of `syntax`, a global pattern. */
export function addEscapes(text: string, syntax?: RegExp): string {
  const doubled = text.includes('\\') ? text.replaceAll('\\', '\\\\') : text;
  return syntax && doubled.search(syntax) >= 0 ? doubled.replace(syntax, '\\$&') : doubled;
}

/** The column in `source` of each offset in its tidy form: spaces tidied and, if `escaped`, escapes removed. */
export function sourceColumns(source: string, escaped: boolean): number[] {
  const masked = escaped ? maskEscapes(source) : source;
  const columns: number[] = [];
  for (let column = 0; column < source.length; column++) {
    if (column > 0 && /\s\s/.test(masked.slice(column - 1, column + 1))) continue;
    columns.push(column);
    if (source[column] === '\\' && masked[column] === 'x') column++;
  }
  return [...columns, source.length];
}
