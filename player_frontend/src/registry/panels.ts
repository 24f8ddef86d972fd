import type { Icon } from "@maid/shared/ui";
import type { ComponentType } from "react";
import { create } from "zustand";
import { Signal } from "../lib/signal";
import { createRegistry } from "./create-registry";

/** The layout gives a panel its named region, its heading, its error boundary and its place. */
export interface Panel {
  id: string;
  title: () => string;
  icon: Icon;
  side: "left" | "right";
  order: number;
  /**
   * With `grow`, it takes that share of the sidebar's spare height, and its content fills a flex
   * column and scrolls by itself. Without, it is as tall as its content.
   */
  grow?: number;
  /** The least height of a panel that grows, in pixels. */
  minHeight?: number;
  startsCollapsed?: boolean;
  /** Mounted only while the panel can be seen. */
  Content: ComponentType;
  /** The default keys that bring it up. */
  keys?: string[];
}

export const panels = createRegistry<Panel>();

/** A count for each panel's tab or heading, such as that of unread messages. */
export const usePanelBadges = create<Readonly<Record<string, number>>>(() => ({}));

export const panelRequests = new Signal<[id: string]>();

/** Brings a panel into view, on any size of screen, and moves focus to it. */
export function showPanel(id: string): void {
  panelRequests.emit(id);
}

interface Subscribable<State> {
  getState(): State;
  subscribe(listener: (state: State) => void): () => void;
}

/** Registers a panel for as long as its store has data, so that a game with none never shows it. */
export function registerPanelWhile<State>(
  panel: Panel,
  store: Subscribable<State>,
  hasData: (state: State) => boolean,
): () => void {
  let unregister: (() => void) | undefined;
  const setShown = (shown: boolean): void => {
    if (shown === (unregister !== undefined)) return;
    unregister?.();
    unregister = shown ? panels.register(panel) : undefined;
  };
  setShown(hasData(store.getState()));
  const unsubscribe = store.subscribe((state) => setShown(hasData(state)));
  return () => {
    unsubscribe();
    setShown(false);
  };
}
