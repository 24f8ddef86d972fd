import i18next, { type ResourceKey } from "i18next";
import resourcesToBackend from "i18next-resources-to-backend";
import { initReactI18next } from "react-i18next";
import shared from "./locales/en.json";

export const LANGUAGES = { en: "English", es: "Español" } as const;
export type Language = keyof typeof LANGUAGES;

/** Loads a namespace that is not in the first bundle. */
export type LoadLocale = (language: string, namespace: string) => Promise<unknown>;

export function browserLanguage(): Language {
  const wanted = navigator.languages.map((tag) => tag.slice(0, 2).toLowerCase());
  return wanted.find((code): code is Language => Object.hasOwn(LANGUAGES, code)) ?? "en";
}

/** `english` holds the namespaces of the first screen, so that it waits for no further request. */
export async function startI18n(
  language: Language,
  english: Record<string, ResourceKey>,
  load: LoadLocale,
): Promise<void> {
  const loadAny: LoadLocale = (code, namespace) =>
    namespace === "shared" ? import("./locales/es.json") : load(code, namespace);
  i18next.on("languageChanged", (code) => (document.documentElement.lang = code));
  await i18next
    .use(resourcesToBackend(loadAny))
    .use(initReactI18next)
    .init({
      lng: language,
      fallbackLng: "en",
      ns: ["shared", ...Object.keys(english)],
      defaultNS: "common",
      resources: { en: { shared, ...english } },
      partialBundledLanguages: true,
      // React escapes. A value is never searched for placeholders of its own.
      interpolation: { escapeValue: false, skipOnVariables: true },
      // Browser tests fail on a console error, and so on any label that has no text.
      saveMissing: true,
      missingKeyHandler: (_languages, namespace, key) =>
        console.error(`No text for ${namespace}:${key}`),
    });
}
