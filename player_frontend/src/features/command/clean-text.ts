import { stripSgr } from "@maid/shared/protocol";

const LINE_END = /\r\n|[\n\r\u0085\u2028\u2029]/;

/** Controls, and the invisible characters that hide text or turn it around. */
const UNPRINTABLE = /[\p{Cc}\u200b\u202a-\u202e\u2066-\u2069\ufeff]/gu;

export interface Pasted {
  lines: string[];
  /** Characters that cannot be seen were taken out. */
  stripped: boolean;
}

export function cleanPaste(text: string): Pasted {
  const raw = text.replaceAll("\t", " ").split(LINE_END);
  // Copying a whole line takes its line end along, which is not a second command.
  while (raw.length > 1 && raw.at(-1) === "") raw.pop();
  const lines = raw.map((line) => stripSgr(line).replace(UNPRINTABLE, ""));
  return { lines, stripped: lines.some((line, index) => line !== raw[index]) };
}

/** Phone keyboards curl quotes, which games do not take for quotes. */
export function withStraightQuotes(text: string): string {
  return text.replace(/[‘’‚‛]/g, "'").replace(/[“”„‟]/g, '"');
}
