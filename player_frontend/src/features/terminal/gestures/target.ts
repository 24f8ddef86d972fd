import type { TextLink } from "@maid/shared/protocol";
import type { Pane } from "../pane";

/** What a mouse or a finger acts on. */
export interface GestureTarget {
  surface: HTMLElement;
  /** The pane whose text lies under the surface. */
  pane: Pane;
  /** The pane that scrolls, which is another over the live half of a split view. */
  scrolled: Pane;
  follow(link: TextLink): void;
}
