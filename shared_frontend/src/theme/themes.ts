import { blackOrWhiteOn, parseHex, readableOn, toHex } from "./contrast";

export const THEMES = ["dark", "light", "high-contrast"] as const;
export type Theme = (typeof THEMES)[number];

const MORE_CONTRAST = "(prefers-contrast: more)";
const LIGHT = "(prefers-color-scheme: light)";

export function systemTheme(): Theme {
  if (matchMedia(MORE_CONTRAST).matches) return "high-contrast";
  return matchMedia(LIGHT).matches ? "light" : "dark";
}

export function onSystemThemeChange(listener: () => void): () => void {
  const queries = [matchMedia(MORE_CONTRAST), matchMedia(LIGHT)];
  for (const query of queries) query.addEventListener("change", listener);
  return () => queries.forEach((query) => query.removeEventListener("change", listener));
}

/** The least contrast that text has in a theme. */
export function minimumContrast(theme: Theme): number {
  return theme === "high-contrast" ? 7 : 4.5;
}

/** A custom property's value in force, such as that of `--color-page`. */
export function readToken(name: string): string {
  return getComputedStyle(document.documentElement).getPropertyValue(name).trim();
}

export interface ThemeColours {
  /** The operator's accent. It is moved as far as it takes to be readable. */
  brand?: string;
  /** The user's own colours by token, such as `page` or `ink`. They are used as given. */
  custom?: Readonly<Record<string, string>>;
}

export function applyTheme(theme: Theme, { brand, custom = {} }: ThemeColours = {}): void {
  const { dataset, style } = document.documentElement;
  dataset.theme = theme;
  for (const name of [...style]) if (name.startsWith("--color-")) style.removeProperty(name);

  const accent = theme === "high-contrast" ? undefined : parseHex(brand ?? "");
  const raised = parseHex(readToken("--color-raised"));
  if (accent && raised) {
    style.setProperty("--color-accent", toHex(readableOn(accent, raised, minimumContrast(theme))));
  }
  for (const [token, colour] of Object.entries(custom)) {
    if (parseHex(colour)) style.setProperty(`--color-${token}`, colour);
  }
  const changed = parseHex(style.getPropertyValue("--color-accent"));
  if (changed) style.setProperty("--color-on-accent", toHex(blackOrWhiteOn(changed)));

  document
    .querySelector('meta[name="theme-color"]')
    ?.setAttribute("content", readToken("--color-surface"));
}
