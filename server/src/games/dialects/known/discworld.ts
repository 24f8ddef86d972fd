import type { Dialect } from "../dialect";
import { COMMON_ACTIONS } from "./generic";

export const discworld: Dialect = {
  name: "discworld",
  title: "Discworld",
  codebase: /\bDiscworld\b/i,
  recognises: (name, fields) =>
    name === "room.writtenmap" ||
    (name === "char.vitals" && fields.has("maxgp")) ||
    (name === "room.info" && fields.has("identifier")),
  panels: ["Character", "Room"],
  // It takes the names without versions.
  greeting: ['core.supports.set ["char.info","char.vitals","room.info"]'],
  actions: { ...COMMON_ACTIONS, wield: "hold {target}" },
};
