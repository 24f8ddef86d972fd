import type { Dialect } from "../dialect";
import type { Fields } from "../fields";
import { COMMON_ACTIONS } from "./generic";

const ownLocation = (fields: Fields): boolean =>
  /^(?:inventory|equipment)$/.test(fields.text("location") ?? "");

const SIGNS = new Map<string, (fields: Fields) => boolean>([
  ["Core.Actions", () => true],
  ["Char.Vitals", (fields) => fields.has("xptolevel")],
  ["Char.Status", (fields) => Array.isArray(fields.get("effects"))],
  ["Char.Items.List", ownLocation],
  ["Char.Items.Add", ownLocation],
  ["Room.Info", (fields) => Array.isArray(fields.get("exits")) && fields.has("id")],
  ["Room.Players", (fields) => fields.has("players")],
  ["Room.NPCs", (fields) => fields.has("npcs")],
  ["Room.Items", (fields) => fields.has("items")],
  ["Comm.Channel.Text", (fields) => fields.has("timestamp")],
]);

/** A game written to our own shapes. It should send `Core.Actions` itself. */
export const maid: Dialect = {
  name: "maid",
  title: "MAID's own shapes",
  recognises: (name, fields) => SIGNS.get(name)?.(fields) ?? false,
  panels: ["Character", "Room", "Map", "Inventory", "Quests", "Chat"],
  keyword: "id",
  actions: { ...COMMON_ACTIONS, use: "use {target}", talk: "talk {target}" },
};
