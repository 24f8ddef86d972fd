import { Skip } from "../faults";
import { keypadKey, withHeld } from "../key-names";

// Qt's numbers for keys.
const SPECIAL = 0x01000000;
const F1 = SPECIAL + 0x30;
const KEYPAD = 0x20000000;

/** By their distance from `SPECIAL`: the key, and the keypad's key that gives it without Num Lock. */
const SPECIALS = new Map<number, [string | undefined, string]>([
  [0x05, [undefined, "NumpadEnter"]],
  [0x06, ["Insert", "Numpad0"]],
  [0x07, ["Delete", "NumpadDecimal"]],
  [0x0b, [undefined, "Numpad5"]],
  [0x10, ["Home", "Numpad7"]],
  [0x11, ["End", "Numpad1"]],
  [0x12, ["ArrowLeft", "Numpad4"]],
  [0x13, ["ArrowUp", "Numpad8"]],
  [0x14, ["ArrowRight", "Numpad6"]],
  [0x15, ["ArrowDown", "Numpad2"]],
  [0x16, ["PageUp", "Numpad9"]],
  [0x17, ["PageDown", "Numpad3"]],
]);

function baseKey(code: number, onKeypad: boolean): string | undefined {
  if (code >= F1 && code < F1 + 24) return `F${code - F1 + 1}`;
  if (code >= SPECIAL) return SPECIALS.get(code - SPECIAL)?.[onKeypad ? 1 : 0];
  const character = code > 0 && code < 128 ? String.fromCharCode(code) : "";
  if (onKeypad) return keypadKey(character);
  return /^[A-Z\d]$/.test(character) ? character : undefined;
}

export function mudletKey(code: number, modifiers: number): string {
  const key = baseKey(code, (modifiers & KEYPAD) !== 0);
  if (key === undefined) throw new Skip("key");
  return withHeld(key, {
    Shift: modifiers & 0x02000000,
    Ctrl: modifiers & 0x04000000,
    Alt: modifiers & 0x08000000,
    Meta: modifiers & 0x10000000,
  });
}
