import { type Font, FONTS } from './model';

/** Arial, Helvetica and Liberation Sans share these widths, in ems. The first that matches a character counts. */
const WIDTHS: [RegExp, number][] = [
  [/[\p{M}\p{Cf}\p{Emoji_Modifier}]/u, 0],
  [/[ijl'‘’|]/, 0.23],
  [/[ ftI.,:;!/\\[\]]/, 0.28],
  [/[r()\-"“”`{}*]/, 0.35],
  [/[cksvxyzJ]/, 0.5],
  [/[a-ln-v\dL?$#_–]/, 0.56],
  [/[mM]/, 0.84],
  [/[W%@—…\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\u3000-\u303F\uFF00-\uFF60]/u, 1],
  [/\p{Extended_Pictographic}|\p{Regional_Indicator}/u, 1.25],
  [/[ABEFKPSTVXYZ&]/, 0.67],
  [/[w\p{Lu}]/u, 0.76],
];
const OTHER_WIDTH = 0.62;
const widthOfCharacter = new Map<string, number>();

/** A file has no browser to measure its text. */
export function estimateWidth(text: string, font: Font): number {
  let ems = 0;
  for (const character of text) {
    let width = widthOfCharacter.get(character);
    if (width === undefined) {
      width = WIDTHS.find(([pattern]) => pattern.test(character))?.[1] ?? OTHER_WIDTH;
      widthOfCharacter.set(character, width);
    }
    ems += width;
  }
  return ems * FONTS[font].size;
}
