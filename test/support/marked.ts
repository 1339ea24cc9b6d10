/** Splits text with a `|` for the cursor into the text and the position. */
export function marked(...lines: string[]) {
  const line = lines.findIndex((text) => text.includes('|'));
  return { text: lines.join('\n').replace('|', ''), position: { line, character: lines[line].indexOf('|') } };
}
