import { LANGUAGES } from "@maid/shared/i18n";
import { THEMES } from "@maid/shared/theme";
import { t } from "i18next";
import { lazy } from "react";
import type { SettingRow, SettingSection } from "../../registry/setting-rows";
import { compactMode, fontFamily, fontSize, locale, theme } from "../../stores/preferences";

const CustomColours = lazy(() => import("./custom-colours"));
const SettingsFile = lazy(() => import("./settings-file-controls"));

function row(
  id: string,
  section: SettingSection,
  order: number,
): Pick<SettingRow, "id" | "section" | "order" | "label" | "hint"> {
  return {
    id,
    section,
    order,
    label: () => t(`settings:rows.${id}`),
    hint: () => t(`settings:hints.${id}`),
  };
}

/** The rows that belong to no other feature. */
export function ownRows(): SettingRow[] {
  return [
    {
      ...row("theme", "appearance", 1),
      type: "choice",
      setting: theme,
      options: () => ["system", ...THEMES].map((value) => ({ value, label: t(`themes.${value}`) })),
    },
    {
      ...row("locale", "appearance", 2),
      type: "choice",
      setting: locale,
      options: () =>
        Object.entries({ system: t("themes.system"), ...LANGUAGES }).map(([value, label]) => ({
          value,
          label,
        })),
    },
    { ...row("fontSize", "appearance", 3), type: "number", setting: fontSize, min: 8, max: 40 },
    { ...row("fontFamily", "appearance", 4), type: "text", setting: fontFamily },
    { ...row("compactMode", "appearance", 5), type: "toggle", setting: compactMode },
    { ...row("customColours", "appearance", 90), type: "custom", Content: CustomColours },
    { ...row("file", "data", 1), type: "custom", Content: SettingsFile },
  ];
}
