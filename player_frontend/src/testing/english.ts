import shared from "../../../shared_frontend/src/i18n/locales/en.json";
import i18next from "i18next";
import { initReactI18next } from "react-i18next";

const files = import.meta.glob("../**/locales/en.json", { eager: true, import: "default" });

/** Gives i18next every English text at once, and makes a missing one throw. */
export async function speakEnglish() {
  const namespaces = Object.entries(files).map(([path, texts]) => {
    const folder = path.split("/").at(-3);
    return [folder === "app" ? "common" : folder, texts];
  });
  await i18next.use(initReactI18next).init({
    lng: "en",
    defaultNS: "common",
    resources: { en: { shared, ...Object.fromEntries(namespaces) } },
    interpolation: { escapeValue: false },
    saveMissing: true,
    missingKeyHandler(_languages, namespace, key) {
      throw new Error(`No text for ${namespace}:${key}`);
    },
  });
}
