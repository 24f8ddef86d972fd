import { create } from "zustand";

type PanelViews = typeof import("./panel-views");

/** The code that draws panels, once it has come. It is no part of the way to the first command. */
export const usePanelViews = create<{ views?: PanelViews }>(() => ({}));

export async function loadPanelViews(): Promise<void> {
  usePanelViews.setState({ views: await import("./panel-views") });
}
