import type { GameKind } from "@maid/shared/protocol";
import * as z from "zod/mini";
import { defineSetting, getSetting } from "../../stores/settings-store";
import type { Syntax } from "./commands/template";

export const MODES = ["auto", "on", "off"] as const;

/** `auto` is on in the built-in world, but for speech. In another game `;` may be the game's own. */
export const stacking = defineSetting<string>("automation.stacking", z.enum(MODES), "auto");
export const separator = defineSetting("automation.separator", z.string(), ";");
export const speedwalks = defineSetting("automation.speedwalks", z.boolean(), true);

/** `auto` waits until the game reports a room, since a sign-in menu asks for digits. */
export const keypad = defineSetting<string>("automation.keypad", z.enum(MODES), "auto");

export function currentSyntax(game: GameKind): Syntax {
  const mode = getSetting(stacking);
  const stacks = mode === "on" || (mode === "auto" && game === "world");
  return {
    separator: stacks ? getSetting(separator).trim() : "",
    sparesSpeech: mode === "auto",
    speedwalks: getSetting(speedwalks),
  };
}
