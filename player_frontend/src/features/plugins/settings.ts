import type { GameResponse } from "@maid/shared/protocol";
import * as z from "zod/mini";
import { defineSetting } from "../../stores/settings-store";

/** For each plugin that is on, by its address, the permissions that the player agreed to. */
export const grantedPlugins = defineSetting(
  "plugins",
  z.record(z.string(), z.array(z.string())),
  {},
);

const CRAFTING = `${import.meta.env.BASE_URL}${import.meta.env.DEV ? "src/plugins/crafting.ts" : "plugins/crafting.js"}`;

export function pluginAddresses(game: GameResponse): string[] {
  return [...new Set([CRAFTING, ...game.plugins])];
}

/** A new version that asks for more stays off until the player has seen that. */
export function isCovered(
  asked: readonly string[],
  granted: readonly string[] | undefined,
): boolean {
  return granted !== undefined && asked.every((permission) => granted.includes(permission));
}
