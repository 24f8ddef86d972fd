import { overlay, type Span, type Style } from "./sgr";

/** A stretch of plain text, in UTF-16 units. The end is not part of it. */
export interface Stretch {
  start: number;
  end: number;
}

export function sliceSpans(spans: readonly Span[], start: number, end = Infinity): Span[] {
  const slice: Span[] = [];
  let offset = 0;
  for (const { text, style } of spans) {
    if (offset >= end) break;
    const part = text.slice(Math.max(0, start - offset), end - offset);
    if (part !== "") slice.push({ text: part, style });
    offset += text.length;
  }
  return slice;
}

/** Lays a style over a stretch. What the style does not name stays as it was. */
export function restyle(spans: readonly Span[], { start, end }: Stretch, over: Style): Span[] {
  const result: Span[] = [];
  let offset = 0;
  for (const span of spans) {
    const { text, style } = span;
    const from = Math.max(0, start - offset);
    const to = Math.min(text.length, end - offset);
    offset += text.length;
    if (from >= to) {
      result.push(span);
      continue;
    }
    if (from > 0) result.push({ text: text.slice(0, from), style });
    result.push({ text: text.slice(from, to), style: overlay(style, over) });
    if (to < text.length) result.push({ text: text.slice(to), style });
  }
  return result;
}
