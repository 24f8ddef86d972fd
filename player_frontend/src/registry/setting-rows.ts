import type { ComponentType } from "react";
import type { Setting } from "../stores/settings-store";
import { createRegistry } from "./create-registry";

export const SETTING_SECTIONS = [
  "appearance",
  "terminal",
  "input",
  "speech",
  "sound",
  "phone",
  "automation",
  "keys",
  "plugins",
  "data",
] as const;
export type SettingSection = (typeof SETTING_SECTIONS)[number];

type Control =
  | { type: "toggle"; setting: Setting<boolean> }
  | { type: "text"; setting: Setting<string> }
  | { type: "number" | "range"; setting: Setting<number>; min: number; max: number; step?: number }
  | { type: "choice"; setting: Setting<string>; options: () => { value: string; label: string }[] }
  /** It may be lazy. The dialog draws the label above it, as a heading. */
  | { type: "custom"; Content: ComponentType };

/** One entry of the settings dialog, which finds it by its label and its hint. */
export type SettingRow = Control & {
  id: string;
  section: SettingSection;
  order?: number;
  label: () => string;
  hint?: () => string;
};

export const settingRows = createRegistry<SettingRow>();
