import type { Actions } from "@maid/shared/protocol";
import type { Dialect } from "../dialect";

/** Commands that the descendants of Diku, and most other games, have in common. */
export const COMMON_ACTIONS: Actions = {
  move: "{direction}",
  open: "open {direction}",
  look: "look {target}",
  get: "get {target}",
  drop: "drop {target}",
  wear: "wear {target}",
  wield: "wield {target}",
  remove: "remove {target}",
  attack: "kill {target}",
  tell: "tell {target} {text}",
  speak: "{channel} {text}",
};

export const generic: Dialect = {
  name: "generic",
  title: "generic",
  panels: [],
  requests: { "Char.Items.List": ["Char.Items.Inv"] },
  actions: COMMON_ACTIONS,
};
