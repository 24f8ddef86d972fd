import { LANGUAGES, type Language } from "@maid/shared/i18n";
import { Select } from "@maid/shared/ui";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { THEME_CHOICES, usePreferences, type Preferences } from "../lib/preferences";

export function PreferenceFields(): ReactNode {
  const { t } = useTranslation();
  const { theme, language } = usePreferences();
  const set = usePreferences.setState;
  return (
    <div className="grid grid-cols-2 gap-3">
      <Select
        label={t("preferences.theme")}
        value={theme}
        onChange={({ target }) => set({ theme: target.value as Preferences["theme"] })}
      >
        {THEME_CHOICES.map((choice) => (
          <option key={choice} value={choice}>
            {t(`preferences.themes.${choice}`)}
          </option>
        ))}
      </Select>
      <Select
        label={t("preferences.language")}
        value={language}
        onChange={({ target }) => set({ language: target.value as Language })}
      >
        {Object.entries(LANGUAGES).map(([code, name]) => (
          <option key={code} value={code} lang={code}>
            {name}
          </option>
        ))}
      </Select>
    </div>
  );
}
