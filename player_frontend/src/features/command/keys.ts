import type { CommandLine } from "./command-line";

/** The code of a key that an IME has taken. Safari gives no other sign for the Enter that ends a word. */
const IME_KEY_CODE = 229;

/** Whether the key was used. One that was not goes on to the shortcuts and the browser. */
export function handleKey(line: CommandLine, event: KeyboardEvent): boolean {
  const { key, code, shiftKey, ctrlKey, altKey, metaKey } = event;
  if (event.isComposing || event.keyCode === IME_KEY_CODE || event.defaultPrevented) return false;
  // With Num Lock off the keypad's keys are named as arrows, but players bind them to walking.
  if (ctrlKey || altKey || metaKey || /^Numpad\d/.test(code)) return false;
  const { completion, field } = line;
  const isEmpty = field.value === "";

  if (key === "Enter") line.submit();
  else if (shiftKey) return false;
  else if (key === "ArrowUp" || key === "ArrowDown") {
    if (completion.isOpen) completion.step(key === "ArrowUp" ? -1 : 1);
    else line.recall(key === "ArrowUp" ? 1 : -1);
  } else if (key === "Tab" && !isEmpty && !line.isSecret) line.complete();
  else if (key === "Escape" && completion.isOpen) completion.close();
  else if (key === "Escape" && !isEmpty) line.replace("");
  else return false;
  return true;
}

const TAKES_TYPING =
  "input:not([type=checkbox],[type=radio],[type=range]),textarea,select,[contenteditable],[role=dialog],[role=menu],[role=listbox],[role=application]";

/** Whether a key pressed anywhere on the page is meant for the input. */
export function isTypingElsewhere(event: KeyboardEvent): boolean {
  const { key, target, ctrlKey, metaKey, altKey } = event;
  if (event.defaultPrevented || !(target instanceof Element)) return false;
  if (target.closest(TAKES_TYPING)) return false;
  if (!event.getModifierState("AltGraph") && (ctrlKey || metaKey || altKey)) {
    return key.toLowerCase() === "v" && !altKey;
  }
  // On a control, these press it.
  if (key === " " || key === "Enter" || key === "Backspace") return target === document.body;
  return key.length === 1 || key === "Dead" || key === "Process";
}
