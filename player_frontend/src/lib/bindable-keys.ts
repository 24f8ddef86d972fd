import { isEditingKey } from "./keys";

const MODIFIER = /(?:^|\+)(?:Control|Alt|Shift|Meta)(?:Left|Right)$/;
/** With no modifier these type or move about, but for the keypad and the function keys. */
const NEEDS_MODIFIER = /^(?:Shift\+)?(?!F\d|Numpad|Page|Pause)\w*$/;

/** Whether only Ctrl or the like is down so far. */
export function isModifier(name: string): boolean {
  return MODIFIER.test(name);
}

/** Whether a shortcut or a rule may take this key, as `keyName` spells it. */
export function isBindable(name: string): boolean {
  return !isModifier(name) && !isEditingKey(name) && !NEEDS_MODIFIER.test(name);
}
