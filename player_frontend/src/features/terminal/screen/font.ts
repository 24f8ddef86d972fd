import type { ITerminalOptions } from "@xterm/xterm";
import { combine, type Teardown } from "../../../lib/teardown";
import { fontFamily, fontSize } from "../../../stores/preferences";
import { getSetting, watchSetting } from "../../../stores/settings-store";

const SHIPPED = '"Source Code Pro"';

// The shipped subset has no box drawing. These have, at its width, so their lines meet.
const FALLBACKS = '"DejaVu Sans Mono", Menlo, "Cascadia Mono", "Courier New", monospace';

type Font = Pick<ITerminalOptions, "fontFamily" | "fontSize">;

/** Each name is quoted, because xterm writes the list into a style sheet. */
function quoteFamilies(list: string): string[] {
  return list
    .split(",")
    .map((name) => name.replace(/[^\p{L}\p{N} ._-]/gu, "").trim())
    .filter((name) => name !== "")
    .map((name) => (name.endsWith("monospace") ? name : `"${name}"`));
}

let shippedHasLoaded = false;

/** xterm measures a font once, so it is given the shipped one only when that has arrived. */
export function watchFont(listener: (font: Font) => void): Teardown {
  let watching = true;
  const tell = (): void => {
    const families = quoteFamilies(getSetting(fontFamily));
    if (shippedHasLoaded) families.push(SHIPPED);
    listener({ fontFamily: [...families, FALLBACKS].join(", "), fontSize: getSetting(fontSize) });
  };
  Promise.all(["400", "700"].map((weight) => document.fonts.load(`${weight} 1em ${SHIPPED}`))).then(
    () => {
      shippedHasLoaded = true;
      if (watching) tell();
    },
    () => console.warn("The terminal's font did not load. It uses one of this device's."),
  );
  return combine(
    watchSetting(fontFamily, tell),
    watchSetting(fontSize, tell),
    () => (watching = false),
  );
}
