/** The width that games wrap their text for, whatever the window's. */
export const CLASSIC_WIDTH = 80;

/** Games wrap anywhere from this column to the classic width. */
const NARROWEST_MARGIN = 70;
const USUAL_MARGIN = 78;

const DRAWING = /\S {3,}\S|[|\u2500-\u259f]|[-=_+*#~/\\]{3}|\.{5}/;
const TWO_SPACED_COLUMNS = /[^\s.!?:"')] {2}\S/;
const OWN_START = /^(?:[\s[<*•>-]|\d+[.)] |\p{Lu}[\p{L} ]{0,20}:)/u;
const SENTENCE_END = /[.!?:]["')]?$/;

/** Whether a line looks like part of a table, a map or a picture. */
export function isDrawing(text: string): boolean {
  return DRAWING.test(text) || TWO_SPACED_COLUMNS.test(text);
}

function isProse(text: string): boolean {
  const letters = text.replace(/[^\p{L} ]/gu, "").length;
  return letters > text.length * 0.7 && !isDrawing(text);
}

/** Whether the game broke a paragraph here only because the next word did not fit its margin. */
export function continuesProse(previous: string, next: string): boolean {
  const before = previous.trimEnd();
  if (before.length > CLASSIC_WIDTH || next.length > CLASSIC_WIDTH + 1) return false;
  const nextWord = next.split(" ", 1)[0] ?? "";
  // After a full stop the break may well be meant, so it takes a fuller line.
  const margin = SENTENCE_END.test(before) ? USUAL_MARGIN : NARROWEST_MARGIN;
  if (before.length + 1 + nextWord.length <= margin) return false;
  return !OWN_START.test(next) && isProse(before) && isProse(next);
}
