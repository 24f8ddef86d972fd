type KeyEvent = Pick<KeyboardEvent, "code" | "ctrlKey" | "altKey" | "shiftKey" | "metaKey">;

/**
 * A key press as shortcuts and rules name it: `Ctrl+Shift+K`, `Alt+1`, `F2`, `Numpad8`. It goes by
 * the key's place, which neither Shift nor a Mac's Option key changes.
 */
export function keyName(event: KeyEvent): string {
  const held = [
    event.ctrlKey && "Ctrl",
    event.altKey && "Alt",
    event.shiftKey && "Shift",
    event.metaKey && "Meta",
  ];
  return [...held, event.code.replace(/^(Key|Digit)/, "")].filter(Boolean).join("+");
}

const EDITING =
  /^(Ctrl|Meta)\+(Shift\+)?[ACVXYZ]$|^(Shift\+)?(Tab|Enter|Space|Insert|[A-Z0-9])$|(^|\+)(Backspace|Delete|Home|End|ArrowLeft|ArrowRight)$/;

/** Whether a key types, edits, copies or moves focus, so that nothing may be bound to it. */
export function isEditingKey(name: string): boolean {
  return EDITING.test(name);
}
