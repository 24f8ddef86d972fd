import * as z from "zod/mini";
import { create } from "zustand";
import { defineSetting, getSetting, setSetting } from "../../stores/settings-store";

export type Side = "left" | "right";

export const SIDEBAR_WIDTH = { least: 220, most: 560 };

const sidebarSchema = z.object({
  width: z.number().check(z.gte(SIDEBAR_WIDTH.least), z.lte(SIDEBAR_WIDTH.most)),
  shown: z.boolean(),
  /** Panels that the player has placed here, in order. The rest keep their own side and order. */
  panels: z.array(z.string()),
});

const layoutSchema = z.object({
  left: sidebarSchema,
  right: sidebarSchema,
  collapsed: z.record(z.string(), z.boolean()),
  /** For each panel whose height the player has changed, what stands in for its `grow`. */
  shares: z.optional(z.record(z.string(), z.number())),
});
export type Shares = Record<string, number>;
export type Layout = z.infer<typeof layoutSchema>;

/** The widths leave the terminal its 80 columns in a window of 1,280 pixels. */
export const layout = defineSetting("layout", layoutSchema, {
  left: { width: 300, shown: true, panels: [] },
  right: { width: 280, shown: true, panels: [] },
  collapsed: {},
});

export function changeSidebar(side: Side, change: Partial<Layout[Side]>): void {
  const current = getSetting(layout);
  setSetting(layout, { ...current, [side]: { ...current[side], ...change } });
}

export function setWidth(side: Side, width: number): void {
  const { least, most } = SIDEBAR_WIDTH;
  changeSidebar(side, { width: Math.round(Math.min(most, Math.max(least, width))) });
}

export function setShares(shares: Shares): void {
  const current = getSetting(layout);
  setSetting(layout, { ...current, shares: { ...current.shares, ...shares } });
}

export function setCollapsed(id: string, collapsed: boolean): void {
  const current = getSetting(layout);
  setSetting(layout, { ...current, collapsed: { ...current.collapsed, [id]: collapsed } });
}

/** The panel in front on a tablet or a phone. On a phone, none means the game's text. */
export const useFrontPanel = create<{ id: string | undefined }>(() => ({ id: undefined }));
