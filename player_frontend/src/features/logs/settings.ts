import * as z from "zod/mini";
import { defineSetting } from "../../stores/settings-store";

export const LOG_MEGABYTES = { min: 1, max: 500 };

export const keepLogs = defineSetting("keepLogs", z.boolean(), true);
export const logMegabytes = defineSetting(
  "logMegabytes",
  z.number().check(z.gte(LOG_MEGABYTES.min), z.lte(LOG_MEGABYTES.max)),
  50,
);
