import {
  applyTheme,
  minimumContrast,
  onSystemThemeChange,
  systemTheme,
  type Theme,
} from "@maid/shared/theme";
import { create } from "zustand";
import { readPalette, type Palette } from "../lib/palette";
import { combine, type Teardown } from "../lib/teardown";
import { compactMode, customColours, theme } from "./preferences";
import { getSetting, watchSetting } from "./settings-store";

interface AppearanceState {
  theme: Theme;
  /** A new object after each change of any colour. */
  palette: Palette;
}

export const useAppearanceStore = create<AppearanceState>(() => ({
  theme: "dark",
  palette: { ansi: [], ink: [255, 255, 255], ground: [0, 0, 0], minimumContrast: 4.5 },
}));

/** Keeps the page's colours in step with the settings, the system and the operator's accent. */
export function followAppearance(brand: string | undefined): Teardown {
  const apply = (): void => {
    const chosen = getSetting(theme);
    const active = chosen === "system" ? systemTheme() : chosen;
    applyTheme(active, { brand, custom: getSetting(customColours)[active] });
    useAppearanceStore.setState({ theme: active, palette: readPalette(minimumContrast(active)) });
  };
  return combine(
    watchSetting(theme, apply),
    watchSetting(customColours, apply),
    onSystemThemeChange(apply),
    watchSetting(compactMode, (on) => document.documentElement.toggleAttribute("data-compact", on)),
  );
}
