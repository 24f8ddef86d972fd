import * as z from "zod/mini";
import { screenReaderMode } from "../../stores/preferences";
import { defineSetting, getSetting } from "../../stores/settings-store";

export const KEY_SCHEMES = ["auto", "standard", "screenReader"] as const;

/** `auto` follows screen-reader mode. */
export const keyScheme = defineSetting("speech.keyScheme", z.enum(KEY_SCHEMES), "auto");

/** The default keys under each scheme. */
export function byScheme(standard: string[], screenReader: string[]): () => string[] {
  return () => {
    const scheme = getSetting(keyScheme);
    return scheme === "screenReader" || (scheme === "auto" && getSetting(screenReaderMode))
      ? screenReader
      : standard;
  };
}
