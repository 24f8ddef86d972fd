import { toHex } from "@maid/shared/theme";
import type { ReadableLine } from "../../components/line-reader/reader-line";
import { clockTime } from "../../lib/clock-time";
import { styleToCss, type Palette } from "../../lib/palette";
import { parseSgr, type Style } from "../../lib/sgr";
import type { LineKind } from "../../stores/transcript";

const KIND_STYLES: Record<LineKind, Style> = {
  game: {},
  echo: { fg: 12 },
  info: { italic: true },
  warning: { fg: 3 },
  error: { fg: 1 },
};

export interface ExportOptions {
  title: string;
  timestamps: boolean;
  palette: Palette;
}

function prefixOf({ time, kind }: ReadableLine, timestamps: boolean): string {
  return (timestamps ? `${clockTime(time)} ` : "") + (kind === "echo" ? "> " : "");
}

export function logAsText(lines: readonly ReadableLine[], { timestamps }: ExportOptions): string {
  return lines.map((line) => `${prefixOf(line, timestamps)}${line.text}\n`).join("");
}

function escapeHtml(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

function spanAsHtml(text: string, style: Style, palette: Palette): string {
  const css = Object.entries(styleToCss(style, palette))
    .map(([name, value]) => `${name.replace(/[A-Z]/, "-$&").toLowerCase()}:${value}`)
    .join(";");
  return css === "" ? escapeHtml(text) : `<span style="${css}">${escapeHtml(text)}</span>`;
}

/** A page that stands alone, in the theme's colours. It can run and load nothing. */
export function logAsHtml(lines: readonly ReadableLine[], options: ExportOptions): string {
  const { title, timestamps, palette } = options;
  const body = lines.map((line) =>
    parseSgr(prefixOf(line, timestamps) + line.styled)
      .map(({ text, style }) => spanAsHtml(text, { ...KIND_STYLES[line.kind], ...style }, palette))
      .join(""),
  );
  return `<!doctype html>
<meta charset="utf-8">
<meta name="generator" content="MAID log 1">
<meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${escapeHtml(title)}</title>
<body style="background:${toHex(palette.ground)};color:${toHex(palette.ink)}">
<pre style="white-space:pre-wrap">
${body.join("\n")}
</pre>
`;
}
