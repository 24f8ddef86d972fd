import type { Icon } from "@maid/shared/ui";
import { isEditingKey, keyName } from "../lib/keys";
import { listen, type Teardown } from "../lib/teardown";
import { keybindings } from "../stores/preferences";
import { getSetting } from "../stores/settings-store";
import { createRegistry } from "./create-registry";

/** Something that the player can do by a key that they can remap, from the main menu, or both. */
export interface Shortcut {
  /** Stored with remapped keys: never rename one. */
  id: string;
  label: () => string;
  /** The default keys, as `keyName` spells them. A function can follow a setting. */
  keys?: string[] | (() => string[]);
  /** With an icon, it is also in the main menu. */
  icon?: Icon;
  /** Its place in the menu. Where two share a key, the lower wins. */
  order?: number;
  /** Whether its keys work while a dialog or a menu is open. */
  inDialogs?: boolean;
  /** Returning false leaves the key press to the browser. */
  run: () => unknown;
}

export const shortcuts = createRegistry<Shortcut>();

function defaultKeysOf({ keys = [] }: Shortcut): string[] {
  return typeof keys === "function" ? keys() : keys;
}

export function keysOf(shortcut: Shortcut): string[] {
  return getSetting(keybindings)[shortcut.id] ?? defaultKeysOf(shortcut);
}

/** Lets one feature start what another offers. */
export function runShortcut(id: string): void {
  shortcuts
    .all()
    .find((shortcut) => shortcut.id === id)
    ?.run();
}

export function listenForShortcuts(): Teardown {
  return listen(window, "keydown", (event) => {
    // AltGr types characters on many layouts, and Windows reports it as Ctrl+Alt.
    if (event.defaultPrevented || event.isComposing || event.getModifierState("AltGraph")) return;
    const name = keyName(event);
    if (isEditingKey(name)) return;
    const inDialog =
      event.target instanceof Element && event.target.closest("[role=dialog],[role=menu]");
    const handled = shortcuts
      .all()
      .filter((shortcut) => (shortcut.inDialogs || !inDialog) && keysOf(shortcut).includes(name))
      .some((shortcut) => shortcut.run() !== false);
    if (handled) event.preventDefault();
  });
}
