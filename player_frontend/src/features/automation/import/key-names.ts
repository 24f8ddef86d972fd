const KEYPAD_SIGNS = new Map(
  Object.entries({ "*": "Multiply", "+": "Add", "-": "Subtract", ".": "Decimal", "/": "Divide" }),
);

/** The keypad's key with that digit or sign on it. */
export function keypadKey(character: string): string | undefined {
  const name = /^\d$/.test(character) ? character : KEYPAD_SIGNS.get(character);
  return name && `Numpad${name}`;
}

export type Held = Partial<Record<"Ctrl" | "Alt" | "Shift" | "Meta", unknown>>;

/** As `keyName` spells it. */
export function withHeld(key: string, held: Held): string {
  const order = ["Ctrl", "Alt", "Shift", "Meta"] as const;
  return [...order.filter((name) => held[name]), key].join("+");
}
