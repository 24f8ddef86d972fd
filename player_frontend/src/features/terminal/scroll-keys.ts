import { t } from "i18next";
import type { Shortcut } from "../../registry/shortcuts";
import type { Pane } from "./pane";
import { scrollToShare, useViewStore } from "./view-store";

/** Whether the focus is in a panel that scrolls, which then has the keys. */
function isFocusInScroller(): boolean {
  for (let element = document.activeElement; element; element = element.parentElement) {
    const scrolls = /auto|scroll/.test(getComputedStyle(element).overflowY);
    if (element.id === "command-input") return false;
    if (scrolls && element.scrollHeight > element.clientHeight) return true;
  }
  return false;
}

function scrollKey(name: string, key: string, scroll: (pane: Pane) => void): Shortcut {
  return {
    id: `terminal.${name}`,
    label: () => t(`terminal:keys.${name}`),
    keys: [key],
    run() {
      const { pane } = useViewStore.getState();
      return pane && !isFocusInScroller() ? scroll(pane) : false;
    },
  };
}

export const scrollKeys: Shortcut[] = [
  scrollKey("pageUp", "PageUp", (pane) => pane.scrollBy(-pane.pageRows)),
  scrollKey("pageDown", "PageDown", (pane) => pane.scrollBy(pane.pageRows)),
  scrollKey("top", "Alt+PageUp", (pane) => scrollToShare(pane, 0)),
  scrollKey("bottom", "Alt+PageDown", (pane) => pane.scrollTo(undefined)),
];
