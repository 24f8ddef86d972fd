import type { Dialect } from "../dialect";
import { COMMON_ACTIONS } from "./generic";

export const ironRealms: Dialect = {
  name: "iron-realms",
  title: "Iron Realms",
  codebase: /\b(?:Rapture|Achaea|Aetolia|Imperian|Lusternia|Starmourn)\b/i,
  recognises: (name, fields) =>
    /^(?:IRE|Char\.Afflictions|Char\.Defences)\./.test(name) ||
    (name === "Char.Vitals" && typeof fields.get("hp") === "string" && fields.has("nl", "maxep")) ||
    (name === "Room.Info" && /^\d+(?:,-?\d+){3,4}$/.test(fields.text("coords") ?? "")),
  panels: ["Character", "Room", "Map", "Inventory", "Chat"],
  requests: {
    "Char.Items.List": ["Char.Items.Inv"],
    "Room.Items": ["Char.Items.Room"],
  },
  // Char.Status has an `xp` too, which is the same percentage.
  vitals: { xpPercent: ["nl", "xp"], xp: [] },
  keyword: "id",
  actions: {
    ...COMMON_ACTIONS,
    open: "open door {direction}",
    look: "probe {target}",
    talk: "greet {target}",
    channels: { says: { speak: "say {text}" } },
  },
};
