import { t } from "i18next";
import type { SettingRow } from "../../registry/setting-rows";
import type { Setting } from "../../stores/settings-store";
import { keypad, MODES, separator, speedwalks, stacking } from "./settings";

function row<Value>(name: string, setting: Setting<Value>) {
  return {
    id: setting.key,
    section: "automation",
    label: () => t(`automation:options.${name}`),
    hint: () => t(`automation:options.${name}Hint`),
    setting,
  } as const;
}

const options = (): { value: string; label: string }[] =>
  MODES.map((value) => ({ value, label: t(`automation:options.modes.${value}`) }));

export const OPTION_ROWS: SettingRow[] = [
  { ...row("stacking", stacking), type: "choice", options },
  { ...row("separator", separator), type: "text" },
  { ...row("speedwalks", speedwalks), type: "toggle" },
  { ...row("keypad", keypad), type: "choice", options },
];
