import { EscapeScanner } from "./escape-scanner";
import type { Line } from "./line";
import { LineBuilder } from "./line-builder";

/** Splits a text that is complete in itself, such as a field of a package, into safe lines. */
export function toLines(text: string): Line[] {
  const lines: Line[] = [];
  const builder = new LineBuilder({ takeLine: (line) => lines.push(line) });
  new EscapeScanner(builder).write(text);
  builder.close();
  return lines;
}

/** The text with its colour, and with no other escape or control character than `\n` and tab. */
export function cleanText(text: string): string {
  return toLines(text)
    .map((line) => line.render())
    .join("\n");
}

/** As `cleanText`, without the colour. */
export function plainText(text: string): string {
  if (!/[\x00-\x1f\x7f-\x9f]/.test(text)) return text;
  return toLines(text)
    .map((line) => line.plain)
    .join("\n");
}
