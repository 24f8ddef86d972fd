import { t } from "i18next";
import { useEffect } from "react";
import { currentViewport } from "../../lib/viewport";
import { panelRequests, panels, showPanel } from "../../registry/panels";
import { shortcuts } from "../../registry/shortcuts";
import { getSetting } from "../../stores/settings-store";
import { panelsOn } from "./arrange";
import { changeSidebar, layout, setCollapsed, useFrontPanel } from "./layout-state";
import { regionId } from "./panel-frame";

function reveal(id: string): void {
  const viewport = currentViewport();
  if (viewport === "desktop") {
    const onLeft = panelsOn("left", panels.all(), getSetting(layout)).some(
      (panel) => panel.id === id,
    );
    changeSidebar(onLeft ? "left" : "right", { shown: true });
    setCollapsed(id, false);
  } else {
    if (viewport === "tablet") changeSidebar("right", { shown: true });
    useFrontPanel.setState({ id });
  }
  requestAnimationFrame(() => document.getElementById(regionId(id))?.focus());
}

/** Gives each panel its shortcut, and brings one into view when asked. */
export function PanelKeys(): null {
  const all = panels.useAll();
  useEffect(() => panelRequests.on(reveal), []);
  useEffect(
    () =>
      shortcuts.register(
        ...all.map(({ id, title, keys }) => ({
          id: `panel.${id}`,
          label: () => t("game:layout.show", { name: title() }),
          keys,
          run: () => showPanel(id),
        })),
      ),
    [all],
  );
  return null;
}
