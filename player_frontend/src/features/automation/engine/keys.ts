import { t } from "i18next";
import { useConnectionStore } from "../../../connection/connection-store";
import { keyName } from "../../../lib/keys";
import { listen, type Teardown } from "../../../lib/teardown";
import { keysOf, shortcuts } from "../../../registry/shortcuts";
import { keybindings } from "../../../stores/preferences";
import { useRoomStore } from "../../../stores/room-store";
import { getSetting, setSetting, watchSetting } from "../../../stores/settings-store";
import { ruleEffect } from "../rules/describe";
import { changeRule } from "../rules/groups";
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

function isStopKey(key: string): boolean {
  return shortcuts.all().some((other) => other.id === "stop" && keysOf(other).includes(key));
}

export function bindKeys(rules: readonly KeyRule[], run: (rule: KeyRule) => void): Teardown {
  return shortcuts.register(
    ...rules.map((rule) => ({
      id: RULE_SHORTCUT + rule.id,
      label: () => `${t(`automation:kinds.${rule.kind}`)}: ${rule.name || ruleEffect(rule)}`,
      keys: rule.key === "" ? [] : [rule.key],
      // The player's keys win over the defaults, but for a screen reader's line keys.
      order: /^Ctrl\+\d$/.test(rule.key) ? 90 : 1,
      // A password may well be typed on the keypad.
      run: () =>
        !asksForPassword() && !typesElsewhere(rule.key) && !isStopKey(rule.key) && run(rule),
    })),
  );
}

/** A rule's key can be changed in the list of all keys too. It is kept in one place: the rule. */
export function adoptRemappedKeys(): Teardown {
  return watchSetting(keybindings, (bindings) => {
    const id = Object.keys(bindings).find((name) => name.startsWith(RULE_SHORTCUT));
    if (id === undefined) return;
    const { [id]: [key = ""] = [], ...others } = bindings;
    setSetting(keybindings, others);
    changeRule(id.slice(RULE_SHORTCUT.length), { key });
  });
}

/** Where the keypad types digits, whatever it is bound to: any field but the command's. */
const OTHER_FIELD = "input:not(#command-input),textarea,select,[role=dialog],[role=menu]";

function typesElsewhere(key: string): boolean {
  return key.startsWith("Numpad") && Boolean(document.activeElement?.closest(OTHER_FIELD));
}

function hasBegunLine(target: EventTarget | null): boolean {
  if (!(target instanceof HTMLInputElement)) return false;
  return (target.selectionEnd ?? 0) - (target.selectionStart ?? 0) < target.value.length;
}

function awaitsGame(): boolean {
  const { commands } = useConnectionStore.getState();
  return commands.some(({ status }) => status === "queued" || status === "pending");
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
    if (asksForPassword() || typesElsewhere(name) || hasBegunLine(event.target)) return;
    event.preventDefault();
    // A held key repeats faster than commands go, and the walk must end when it is let go.
    if (!event.repeat || !awaitsGame()) go(command);
  });
}
