const WORD = /[\p{L}\p{N}]/u;
/** Rules and borders that are drawn with letters, such as `oOoOoOo` and `x-x-x-x`. */
const LETTER_ART = /^(?:[^\p{L}\p{N}]*[ox]){6,}[^\p{L}\p{N}]*$/iu;
const RULE = /[-=_*~#+|^\u2500-\u259f]{4,}/g;

/** The line as it should be spoken: without its rules, and empty if it is blank or mere decoration. */
export function speakable(text: string): string {
  if (!WORD.test(text) || LETTER_ART.test(text)) return "";
  return text.replace(RULE, " ").replace(/\s+/g, " ").trim();
}
