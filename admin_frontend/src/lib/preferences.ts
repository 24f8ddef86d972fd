import { browserLanguage, LANGUAGES, type Language } from "@maid/shared/i18n";
import { applyTheme, onSystemThemeChange, systemTheme, THEMES } from "@maid/shared/theme";
import i18next from "i18next";
import * as z from "zod/mini";
import { create } from "zustand";
import { persist } from "zustand/middleware";

export const THEME_CHOICES = ["system", ...THEMES] as const;

const preferencesSchema = z.object({
  theme: z.enum(THEME_CHOICES),
  language: z.enum(Object.keys(LANGUAGES) as Language[]),
  /** Whether charts and lists refresh by themselves. */
  live: z.boolean(),
});
export type Preferences = z.infer<typeof preferencesSchema>;

export const usePreferences = create<Preferences>()(
  persist((): Preferences => ({ theme: "system", language: browserLanguage(), live: true }), {
    name: "maid.admin.preferences",
    version: 1,
    merge: (stored, initial) => preferencesSchema.safeParse(stored).data ?? initial,
  }),
);

export function followPreferences(): void {
  const paint = (): void => {
    const { theme } = usePreferences.getState();
    applyTheme(theme === "system" ? systemTheme() : theme);
  };
  paint();
  onSystemThemeChange(paint);
  usePreferences.subscribe(({ language }, before) => {
    paint();
    if (language !== before.language) void i18next.changeLanguage(language);
  });
}
