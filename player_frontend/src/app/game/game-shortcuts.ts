import { t } from "i18next";
import { Unplug, Users } from "lucide-react";
import { navigate } from "wouter/use-browser-location";
import { BASE, routes } from "../../lib/routes";
import type { Teardown } from "../../lib/teardown";
import type { GameContext } from "../../registry/game-context";
import { shortcuts } from "../../registry/shortcuts";

const REGIONS = "[data-region]";

/** Moves focus round the header, the input and the panels, as F6 does in desktop programs. */
function focusRegion(step: 1 | -1): void {
  const regions = [...document.querySelectorAll<HTMLElement>(REGIONS)];
  const current = regions.findLastIndex((region) => region.contains(document.activeElement));
  const next = regions.at((current + step) % regions.length);
  (next?.querySelector<HTMLElement>("#command-input") ?? next)?.focus();
}

export function registerGameShortcuts({ connection }: GameContext): Teardown {
  return shortcuts.register(
    {
      id: "region.next",
      label: () => t("game:nextRegion"),
      keys: ["F6"],
      run: () => focusRegion(1),
    },
    {
      id: "region.previous",
      label: () => t("game:previousRegion"),
      keys: ["Shift+F6"],
      run: () => focusRegion(-1),
    },
    {
      id: "characters.open",
      label: () => t("characters"),
      icon: Users,
      order: 90,
      run: () => navigate(BASE + routes.characters),
    },
    {
      id: "disconnect",
      label: () => t("game:disconnect"),
      icon: Unplug,
      order: 98,
      run: () => connection.quit(),
    },
  );
}
