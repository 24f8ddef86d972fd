/** A line this long was most likely broken by the game to fit a terminal, not by its author. */
const WRAPPED_LENGTH = 50;

/** Joins prose that the game wrapped, so that it fits a narrow panel. Paragraphs stay apart. */
export function unwrap(description: string): string {
  const lines = description.trim().split(/\r\n|\n\r|[\r\n]/);
  return lines
    .map((line, index) => {
      const next = lines[index + 1];
      if (next === undefined) return line;
      const runsOn = line.length >= WRAPPED_LENGTH && /^\S/.test(next);
      return line.trimEnd() + (runsOn ? " " : "\n");
    })
    .join("");
}
