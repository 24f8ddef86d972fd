import { LANGUAGES } from "@maid/shared/i18n";
import { THEMES } from "@maid/shared/theme";
import { Select } from "@maid/shared/ui";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { locale, theme } from "../../stores/preferences";
import { setSetting, useSetting } from "../../stores/settings-store";

/** The two settings that someone may need in order to read the page at all. */
export function QuickSettings(): ReactNode {
  const { t } = useTranslation();
  return (
    <footer className="text-soft grid gap-3 min-[26rem]:grid-cols-2 pb-2 text-xs">
      <Select
        label={t("language")}
        value={useSetting(locale)}
        onChange={(event) => setSetting(locale, locale.schema.parse(event.target.value))}
      >
        <option value="system">{t("themes.system")}</option>
        {Object.entries(LANGUAGES).map(([code, name]) => (
          <option key={code} value={code} lang={code}>
            {name}
          </option>
        ))}
      </Select>
      <Select
        label={t("theme")}
        value={useSetting(theme)}
        onChange={(event) => setSetting(theme, theme.schema.parse(event.target.value))}
      >
        {["system", ...THEMES].map((name) => (
          <option key={name} value={name}>
            {t(`themes.${name}`)}
          </option>
        ))}
      </Select>
    </footer>
  );
}
