const SGR = /\x1b\[[0-9;:]*m/g;
const CONTROL = /[\x00-\x1f\x7f-\x9f\u2028\u2029]/g;

/** The text without its colour and style codes. Link offsets count in this form. */
export function stripSgr(text: string): string {
  return text.includes("\x1b") ? text.replace(SGR, "") : text;
}

/** True for a line break, a tab or any other character that a command may not hold. */
export function hasControlCharacter(text: string): boolean {
  return text.search(CONTROL) !== -1;
}

/** One line of plain text: no colour, and a space for each control character. */
export function toPlainLine(text: string): string {
  return stripSgr(text).replace(CONTROL, " ");
}
