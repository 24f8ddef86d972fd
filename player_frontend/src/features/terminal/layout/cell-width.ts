const COMBINING = /[\p{Mn}\p{Me}\p{Cf}\u1160-\u11ff]/u;
const WIDE =
  /[\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\ufe10-\ufe19\ufe30-\ufe6f\uff00-\uff60\uffe0-\uffe6\u{20000}-\u{3fffd}\p{Emoji_Presentation}]/u;
const FLAG_HALF = /\p{Regional_Indicator}/u;

export const TAB_STOP = 8;

/** The columns that a code point takes. xterm is given this same function, so the two always agree. */
export function cellWidth(codePoint: number): 0 | 1 | 2 {
  if (codePoint < 0x300) return codePoint === 0xad ? 0 : 1;
  const character = String.fromCodePoint(codePoint);
  if (COMBINING.test(character)) return 0;
  return WIDE.test(character) && !FLAG_HALF.test(character) ? 2 : 1;
}

/** How far the text from `start` gets in so many columns, and the columns that it then fills. */
export function fitColumns(
  text: string,
  start: number,
  columns: number,
): { end: number; width: number } {
  let [end, width] = [start, 0];
  while (end < text.length) {
    const codePoint = text.codePointAt(end) ?? 0;
    const step = codePoint === 9 ? TAB_STOP - (width % TAB_STOP) : cellWidth(codePoint);
    if (width + step > columns) break;
    width += step;
    end += codePoint > 0xffff ? 2 : 1;
  }
  return { end, width };
}

export function textWidth(text: string): number {
  return fitColumns(text, 0, Infinity).width;
}
