import type { TextLink } from "@maid/shared/protocol";
import { findLinks } from "../../../lib/links";
import { partAt } from "../layout/paragraph";
import type { Pane } from "../pane";
import type { Point } from "./selection";

/** Links come from the transcript, so one that is wrapped works from each of its rows. */
export function linkAt(pane: Pane, point: Point): TextLink | undefined {
  const hit = pane.hitTest(point);
  if (hit?.character === undefined) return undefined;
  const { line, start: lineStart } = partAt(hit.paragraph, hit.character);
  const offset = hit.character - lineStart;
  return findLinks(line.text, line.links).find(({ start, end }) => start <= offset && offset < end);
}
