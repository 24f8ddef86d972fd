import { isEditingKey } from "./keys";

const MODIFIER = /(?:^|\+)(?:Control|Alt|Shift|Meta)(?:Left|Right)$/;
/** With no modifier these type or move about, but for the keypad and the function keys. */
const NEEDS_MODIFIER = /^(?:Shift\+)?(?!F\d|Numpad|Page|Pause)\w*$/;

/** The browser keeps these from the page: Ctrl+W would close the game. */
const RESERVED = /^(?:Ctrl|Meta)\+(?:Shift\+)?[NTW]$/;

/** Whether only Ctrl or the like is down so far. */
export function isModifier(name: string): boolean {
  return MODIFIER.test(name);
}

/** Whether a shortcut or a rule may take this key, as `keyName` spells it. */
export function isBindable(name: string): boolean {
  return (
    !isEditingKey(name) && ![MODIFIER, NEEDS_MODIFIER, RESERVED].some((keys) => keys.test(name))
  );
}
