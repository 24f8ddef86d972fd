import type { TextLink } from "@maid/shared/protocol";
import clsx from "clsx";
import { Fragment, type ReactNode } from "react";
import { clockTime } from "../../lib/clock-time";
import type { Finder } from "../../lib/find-text";
import { describeLink, findLinks } from "../../lib/links";
import { styleToCss, type Palette } from "../../lib/palette";
import { parseSgr, type Span } from "../../lib/sgr";
import { sliceSpans, type Stretch } from "../../lib/spans";
import type { Line, LineKind } from "../../stores/transcript";

export type ReadableLine = Pick<Line, "id" | "kind" | "time" | "text" | "styled" | "links">;

export interface ReaderLook {
  /** Without it there is no colour, which would make some screen readers stop in mid-line. */
  palette: Palette | undefined;
  timestamps: boolean;
  /** Does what a link to a command stands for. */
  follow: ((link: TextLink) => void) | undefined;
}

const KIND_CLASSES: Record<LineKind, string> = {
  game: "",
  echo: "text-accent font-semibold",
  info: "text-soft italic",
  warning: "text-warning",
  error: "text-danger",
};

/** Renders the text from `start` to `end`: each of the stretches one way, and what lies between another. */
function around<Inner extends Stretch>(
  { start, end }: Stretch,
  stretches: readonly Inner[],
  outside: (part: Stretch) => ReactNode,
  inside: (part: Stretch, stretch: Inner) => ReactNode,
): ReactNode {
  if (stretches.length === 0) return outside({ start, end });
  const nodes: ReactNode[] = [];
  let reached = start;
  for (const stretch of stretches) {
    const part = { start: Math.max(stretch.start, start), end: Math.min(stretch.end, end) };
    if (part.start >= part.end) continue;
    nodes.push(outside({ start: reached, end: part.start }), inside(part, stretch));
    reached = part.end;
  }
  nodes.push(outside({ start: reached, end }));
  return nodes.map((node, index) => <Fragment key={index}>{node}</Fragment>);
}

function coloured(spans: readonly Span[], palette: Palette): ReactNode {
  return spans.map(({ text, style }, index) =>
    Object.keys(style).length === 0 ? (
      text
    ) : (
      <span key={index} style={styleToCss(style, palette)}>
        {text}
      </span>
    ),
  );
}

function linked(link: TextLink, content: ReactNode, follow: ReaderLook["follow"]): ReactNode {
  const common = { className: "link", title: describeLink(link), children: content };
  return link.url === undefined ? (
    <button type="button" onClick={() => follow?.(link)} {...common} />
  ) : (
    <a href={link.url} target="_blank" rel="noopener noreferrer" {...common}>
      {content}
    </a>
  );
}

export interface LineMarks {
  find: Finder | undefined;
  /** The line that Tab reaches, and where in it the current match starts. */
  cursor: { id: number; start?: number } | undefined;
}

/** The player's own commands are headings, so a screen reader can jump from one to the next. */
export function renderLine(line: ReadableLine, look: ReaderLook, marks: LineMarks): ReactNode {
  const { id, kind, text, styled, time } = line;
  const { palette, timestamps, follow } = look;
  const cursor = marks.cursor?.id === id ? marks.cursor : undefined;
  const spans = palette && styled !== text ? parseSgr(styled) : undefined;
  const matches = marks.find?.(text) ?? [];

  const plain = ({ start, end }: Stretch): ReactNode => text.slice(start, end);
  const styledPart = (part: Stretch): ReactNode =>
    palette && spans ? coloured(sliceSpans(spans, part.start, part.end), palette) : plain(part);
  const withMatches = (part: Stretch): ReactNode =>
    around(part, matches, styledPart, (inner, { start }) => (
      <mark
        className={clsx("text-page", start === cursor?.start ? "bg-warning underline" : "bg-soft")}
      >
        {plain(inner)}
      </mark>
    ));
  const content = around(
    { start: 0, end: text.length },
    findLinks(text, line.links),
    withMatches,
    (part, link) => linked(link, withMatches(part), follow),
  );

  const Tag = kind === "echo" && text.trim() !== "" ? "h3" : "div";
  return (
    <Tag
      key={id}
      className={KIND_CLASSES[kind] || undefined}
      {...(cursor && { tabIndex: 0, "data-cursor": true, "data-autofocus": true })}
    >
      {timestamps && <span className="text-muted">{`${clockTime(time)} `}</span>}
      {text === "" ? <br /> : content}
    </Tag>
  );
}
