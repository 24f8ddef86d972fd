import type { Dialect } from "../dialect";
import { COMMON_ACTIONS } from "./generic";

/** Games that report through MSDP alone. The telnet option reads their variables. */
export const msdp: Dialect = {
  name: "msdp",
  title: "MSDP",
  panels: ["Character"],
  actions: { ...COMMON_ACTIONS, open: "open door {direction}", use: "use {target}" },
};
