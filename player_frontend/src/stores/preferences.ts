// The settings that more than one feature reads. A feature defines the rest beside its own code.
import { THEMES } from "@maid/shared/theme";
import * as z from "zod/mini";
import { defineSetting } from "./settings-store";

const between = (least: number, most: number): z.ZodMiniType<number> =>
  z.number().check(z.gte(least), z.lte(most));

export const theme = defineSetting("theme", z.enum(["system", ...THEMES]), "system");

/** The player's own colours, by theme and then by token. */
export const customColours = defineSetting(
  "customColours",
  z.record(z.string(), z.record(z.string(), z.string())),
  {},
);

export const locale = defineSetting("locale", z.enum(["system", "en", "es"]), "system");
export const screenReaderMode = defineSetting("screenReaderMode", z.boolean(), false);
export const compactMode = defineSetting("compactMode", z.boolean(), false);
export const fontSize = defineSetting("fontSize", between(8, 40), 14);

/** A CSS font family to try before the one that ships. */
export const fontFamily = defineSetting("fontFamily", z.string(), "");

export const scrollbackLimit = defineSetting("scrollbackLimit", between(100, 100_000), 10_000);
export const showTimestamps = defineSetting("showTimestamps", z.boolean(), false);
export const soundEnabled = defineSetting("soundEnabled", z.boolean(), true);
export const volume = defineSetting("volume", between(0, 100), 70);
export const notificationsEnabled = defineSetting("notificationsEnabled", z.boolean(), true);

/** The keys that the player has remapped, by shortcut. An empty list unbinds one. */
export const keybindings = defineSetting(
  "keybindings",
  z.record(z.string(), z.array(z.string())),
  {},
);
