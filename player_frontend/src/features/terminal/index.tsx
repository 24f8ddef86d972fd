import { loadNamespaces, t } from "i18next";
import { Search } from "lucide-react";
import type { ReactNode } from "react";
import { combine, type Teardown } from "../../lib/teardown";
import { currentViewport } from "../../lib/viewport";
import { showPanel } from "../../registry/panels";
import { settingRows } from "../../registry/setting-rows";
import { shortcuts } from "../../registry/shortcuts";
import { slots } from "../../registry/slots";
import { scrollbackLimit, showTimestamps } from "../../stores/preferences";
// Not lazy: what is typed before the bar has focus would go to the game.
import { SearchBar } from "./read-back/search-bar";
import { useSearchRequests } from "./read-back/search-state";
import { SplitView } from "./read-back/split-view";
import { reflowProse, splitView } from "./settings";
import { useViewStore } from "./view-store";

function SearchSlot(): ReactNode {
  return useSearchRequests() > 0 && <SearchBar />;
}

function openSearch(): void {
  // A panel may lie over the text.
  if (currentViewport() === "phone") showPanel("game");
  useSearchRequests.setState((count) => count + 1, true);
}

function registerSettings(): Teardown {
  const row = (key: string) =>
    ({
      id: key,
      section: "terminal",
      label: () => t(`terminal:settings.${key}`),
      hint: () => t(`terminal:settings.${key}Hint`),
    }) as const;
  return settingRows.register(
    ...[showTimestamps, splitView, reflowProse].map(
      (setting) => ({ ...row(setting.key), type: "toggle", setting }) as const,
    ),
    {
      ...row(scrollbackLimit.key),
      type: "number",
      setting: scrollbackLimit,
      min: 100,
      max: 100_000,
      step: 100,
    },
  );
}

export function activate(): Teardown {
  // While the search bar waited for its texts, what is typed would go to the game.
  void loadNamespaces("line-reader");
  useViewStore.setState({ Overlay: SplitView });
  return combine(
    registerSettings(),
    slots.register({ id: "search", slot: "aboveInput", order: 10, Content: SearchSlot }),
    shortcuts.register({
      id: "terminal.search",
      label: () => t("terminal:search.open"),
      keys: ["Ctrl+F", "Meta+F"],
      icon: Search,
      order: 21,
      run: openSearch,
    }),
    () => useSearchRequests.setState(0, true),
  );
}
