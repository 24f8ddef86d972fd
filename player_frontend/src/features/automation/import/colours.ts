import type { Colour } from "../../../lib/sgr";

/** Those with a place among the game's sixteen take it, and so follow the theme. */
const NAMED = new Map<string, Colour>(
  Object.entries({
    black: 0,
    maroon: 1,
    darkred: 1,
    green: 2,
    darkgreen: 2,
    olive: 3,
    navy: 4,
    darkblue: 4,
    purple: 5,
    teal: 6,
    silver: 7,
    gray: 8,
    grey: 8,
    red: 9,
    lime: 10,
    lightgreen: 10,
    yellow: 11,
    blue: 12,
    magenta: 13,
    fuchsia: 13,
    cyan: 14,
    aqua: 14,
    white: 15,
    azure: "#0087ff",
    brown: "#a52a2a",
    ebony: "#555d50",
    gold: "#ffd700",
    jade: "#00d787",
    orange: "#ffa500",
    pink: "#ffafd7",
    tan: "#d2b48c",
    violet: "#af5fff",
  }),
);

export function colourNamed(name: string): Colour | undefined {
  const text = name.trim().toLowerCase();
  return /^#[\da-f]{6}$/.test(text) ? text : NAMED.get(text);
}

/** The other clients have a black screen, so black behind text means no background at all. */
export function backgroundNamed(name: string): Colour | undefined {
  const colour = colourNamed(name);
  return colour === 0 || colour === "#000000" ? undefined : colour;
}

/** For a highlight whose own colour cannot be told. */
export const SOME_COLOUR = 11;
