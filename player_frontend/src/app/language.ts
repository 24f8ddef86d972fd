import { browserLanguage, startI18n, type Language } from "@maid/shared/i18n";
import { changeLanguage } from "i18next";
import signIn from "../features/sign-in/locales/en.json";
import { locale } from "../stores/preferences";
import { getSetting, watchSetting } from "../stores/settings-store";
import common from "./locales/en.json";

const files = import.meta.glob<unknown>(
  ["/src/**/locales/*.json", "!/src/app/locales/en.json", "!/src/features/sign-in/locales/en.json"],
  { import: "default" },
);

/** A namespace is named after the folder that holds its `locales`; the app's own is `common`. */
async function loadLocale(language: string, namespace: string): Promise<unknown> {
  const ending = `/${namespace === "common" ? "app" : namespace}/locales/${language}.json`;
  const [, load] = Object.entries(files).find(([path]) => path.endsWith(ending)) ?? [];
  return load?.() ?? {};
}

function wantedLanguage(): Language {
  const chosen = getSetting(locale);
  return chosen === "system" ? browserLanguage() : chosen;
}

export async function startLanguage(): Promise<void> {
  await startI18n(wantedLanguage(), { common, "sign-in": signIn }, loadLocale);
  watchSetting(locale, () => void changeLanguage(wantedLanguage()));
}
