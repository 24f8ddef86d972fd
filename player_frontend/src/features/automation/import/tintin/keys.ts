import { Skip } from "../faults";
import { keypadKey, withHeld, type Held } from "../key-names";

/** By the last character of what a terminal sends for the key. */
const BY_LETTER = new Map(
  Object.entries({
    A: "ArrowUp",
    B: "ArrowDown",
    C: "ArrowRight",
    D: "ArrowLeft",
    M: "NumpadEnter",
    P: "F1",
    Q: "F2",
    R: "F3",
    S: "F4",
  }),
);

/** The numbers that a terminal sends for F1 to F12. */
const FUNCTION_KEYS = [11, 12, 13, 14, 15, 17, 18, 19, 20, 21, 23, 24];

function keyOf(number: number, last: string): string | undefined {
  // The keypad sends the letter that lies 64 above its digit or sign.
  if (/[j-y]/.test(last)) return keypadKey(String.fromCharCode(last.charCodeAt(0) - 64));
  if (last !== "~") return BY_LETTER.get(last);
  if (number === 5 || number === 6) return number === 5 ? "PageUp" : "PageDown";
  return FUNCTION_KEYS.includes(number) ? `F${FUNCTION_KEYS.indexOf(number) + 1}` : undefined;
}

/** The key that makes a terminal send this sequence. */
export function tintinKey(written: string): string {
  const sequence = written.replace(/\\e|\\x1b|\\033|\^\[/gi, "\x1b").replace(/\\;/g, ";");
  const control = /^(?:\\c-?|\^)([a-z])$/i.exec(sequence)?.[1];
  if (control) return `Ctrl+${control.toUpperCase()}`;
  const alt = /^\x1b([a-z\d])$/i.exec(sequence)?.[1];
  if (alt) return withHeld(alt.toUpperCase(), { Alt: true, Shift: /[A-Z]/.test(alt) });

  const [, escaped, number, modifiers = "1", last = ""] =
    /^(\x1b?)\x1b[O[](\d*)(?:;(\d+))?(.)$/.exec(sequence) ?? [];
  const key = keyOf(Number(number), last);
  if (key === undefined) throw new Skip("key");
  const bits = Number(modifiers) - 1;
  const held: Held = { Shift: bits & 1, Alt: bits & 2 || escaped, Ctrl: bits & 4 };
  return withHeld(key, held);
}
