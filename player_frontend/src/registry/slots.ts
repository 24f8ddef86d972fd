import type { ComponentType } from "react";
import { createRegistry } from "./create-registry";

export type SlotName =
  /** Fills the main column, as an item of a flex column. */
  | "terminal"
  /** Over the terminal. Its parent is positioned, and on a phone's side is a flex row. */
  | "terminalOverlay"
  /** Between the terminal and the input. */
  | "aboveInput"
  | "input"
  /** Under the input, on the phone above the tab bar. */
  | "belowInput"
  /** Beside that, on an upright phone that has the height to spare. Marked `data-docked`. */
  | "dock"
  /** In the header, after the game's name. */
  | "headerInfo"
  /** Buttons at the end of the header. */
  | "headerTools"
  /** Over the right sidebar or, on a phone, a sheet between the terminal and the input. */
  | "sheet"
  /** Dialogs, live regions and whatever else has no place in the grid. */
  | "page";

export interface SlotEntry {
  id: string;
  slot: SlotName;
  order?: number;
  /** It may be lazy, and may render nothing. */
  Content: ComponentType;
}

export const slots = createRegistry<SlotEntry>();
