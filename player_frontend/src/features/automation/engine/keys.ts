import { t } from "i18next";
import { keyName } from "../../../lib/keys";
import { listen, type Teardown } from "../../../lib/teardown";
import { shortcuts } from "../../../registry/shortcuts";
import { useRoomStore } from "../../../stores/room-store";
import { getSetting } from "../../../stores/settings-store";
import { ruleTitle } from "../rules/describe";
import type { RuleOf } from "../rules/schema";
import { keypad } from "../settings";
import { asksForPassword } from "./masking";

type KeyRule = RuleOf<"key" | "macro">;

export const RULE_SHORTCUT = "rule.";

const KEYPAD = new Map(
  Object.entries({
    Numpad1: "sw",
    Numpad2: "s",
    Numpad3: "se",
    Numpad4: "w",
    Numpad5: "look",
    Numpad6: "e",
    Numpad7: "nw",
    Numpad8: "n",
    Numpad9: "ne",
    NumpadSubtract: "u",
    NumpadAdd: "d",
  }),
);

/** The player's keys win over the defaults, but for the stop key and a screen reader's line keys. */
function orderOf(key: string): number {
  return /^Ctrl\+(\d|Period)$/.test(key) ? 90 : 1;
}

export function bindKeys(rules: readonly KeyRule[], run: (rule: KeyRule) => void): Teardown {
  return shortcuts.register(
    ...rules
      .filter(({ key }) => key !== "")
      .map((rule) => ({
        id: RULE_SHORTCUT + rule.id,
        label: () => `${t(`automation:kinds.${rule.kind}`)}: ${ruleTitle(rule)}`,
        keys: [rule.key],
        order: orderOf(rule.key),
        // A password may well be typed on the keypad.
        run: () => !asksForPassword() && run(rule),
      })),
  );
}

/** The keypad types digits in a line that has been begun, and in any field but the command's. */
function isTyping(target: EventTarget | null): boolean {
  if (!(target instanceof Element)) return false;
  if (
    target.closest("[role=dialog],[role=menu],[role=search],select,[type=search],[type=password]")
  )
    return true;
  const isField = target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
  if (!isField) return false;
  return (target.selectionEnd ?? 0) - (target.selectionStart ?? 0) < target.value.length;
}

export function walkByKeypad(
  isBound: (key: string) => boolean,
  go: (command: string) => void,
): Teardown {
  return listen(window, "keydown", (event) => {
    const name = keyName(event);
    const command = KEYPAD.get(name);
    // With Num Lock off these are arrows, and a screen reader's own keys.
    if (!command || event.key.length > 1 || event.defaultPrevented || isBound(name)) return;
    const mode = getSetting(keypad);
    if (mode === "off" || (mode === "auto" && !useRoomStore.getState().room)) return;
    if (asksForPassword() || isTyping(event.target)) return;
    event.preventDefault();
    go(command);
  });
}
