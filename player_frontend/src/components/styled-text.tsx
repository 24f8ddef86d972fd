import type { ReactNode } from "react";
import { styleToCss } from "../lib/palette";
import { parseSgr } from "../lib/sgr";
import { useAppearanceStore } from "../stores/appearance-store";

/** Game text in its colours, as React spans: it never becomes HTML. */
export function StyledText({ text }: { text: string }): ReactNode {
  const palette = useAppearanceStore((state) => state.palette);
  if (!text.includes("\x1b")) return text;
  return parseSgr(text).map((span, index) => (
    <span key={index} style={styleToCss(span.style, palette)}>
      {span.text}
    </span>
  ));
}
