import type { Feature } from "../../registry/game-context";

/** In one file, as they are always fetched together, and many small files compress badly. */
export const laterFeatures = Object.values(
  import.meta.glob<Feature>("/src/features/*/index.{ts,tsx}", { eager: true }),
);
export * as panelViews from "../layout/panel-views";
