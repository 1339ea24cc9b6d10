const PLAIN = /^[ !#-_a-~]*$/;
const UNTIDY = /[^\S ]|^ | $| {2}/;

/**
 * Removes the differences that typing makes: letter case, the shape of quotes and dashes, and how accents are
 * encoded. Each character folds alone, so a folded phrase is its folded words in a row.
 */
export function fold(text: string): string {
  if (PLAIN.test(text)) return text.toLowerCase();
  return text
    .normalize('NFD')
    .toLowerCase()
    .replaceAll('ς', 'σ')
    .replace(/[‘’‚`´ʼ]/g, "'")
    .replace(/["“”„]/g, "''")
    .replace(/[‐‑–−]/g, '-')
    .replaceAll('—', '--')
    .replaceAll('…', '...')
    .replace(/[\u200B\u200E\u200F\u2060]/g, '');
}

/** Trims text and makes each run of white space, non-breaking spaces included, one space. */
export function tidySpaces(text: string): string {
  return UNTIDY.test(text) ? text.trim().replace(/\s+/g, ' ') : text;
}
