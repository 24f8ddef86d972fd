import { toPlainLine, type TextLink } from "@maid/shared/protocol";
import { parseSgr, spansToSgr, type Span, type Style } from "../../../lib/sgr";
import { restyle, sliceSpans } from "../../../lib/spans";
import { fill, type Variables } from "../commands/template";
import type { Hit } from "../matching/pattern-set";
import type { ActionOf } from "../rules/schema";

export interface Shown {
  text: string;
  styled: string;
  links?: readonly TextLink[];
}

interface Replacement {
  start: number;
  end: number;
  text: string;
}

/** One object for each action, since what is known of a style is remembered by its identity. */
const styles = new WeakMap<ActionOf<"highlight">, Style>();

function styleOf(action: ActionOf<"highlight">): Style {
  const { fg, bg, bold, underline } = action;
  let style = styles.get(action);
  if (!style) {
    style = {
      ...(fg !== undefined && { fg }),
      ...(bg !== undefined && { bg }),
      ...(bold && { bold }),
      ...(underline && { underline }),
    };
    styles.set(action, style);
  }
  return style;
}

/** A link whose words are replaced is dropped, and those after it move along. */
function moveLinks(links: readonly TextLink[], { start, end, text }: Replacement): TextLink[] {
  const shift = text.length - (end - start);
  return links.flatMap((link) => {
    if (link.end <= start) return [link];
    return link.start < end ? [] : [{ ...link, start: link.start + shift, end: link.end + shift }];
  });
}

export function gags(hits: readonly Hit[]): boolean {
  return hits.some(({ rule }) => rule.actions.some(({ type }) => type === "gag"));
}

/** The line with its highlights and substitutions. Where two overlap, the earlier rule replaces. */
export function decorate<Target extends Shown>(
  line: Target,
  hits: readonly Hit[],
  variables: Variables,
): Target {
  let spans: Span[] | undefined;
  const replacements: Replacement[] = [];
  for (const { rule, found } of hits) {
    for (const action of rule.actions) {
      if (action.type === "highlight") {
        for (const stretch of action.wholeLine ? [{ start: 0, end: line.text.length }] : found) {
          spans = restyle(spans ?? parseSgr(line.styled), stretch, styleOf(action));
        }
      } else if (action.type === "substitute") {
        for (const { start, end, captures } of found) {
          if (replacements.some((other) => other.start < end && start < other.end)) continue;
          const { text } = fill(action.text, { values: captures, trusted: false }, variables);
          replacements.push({ start, end, text: toPlainLine(text) });
        }
      }
    }
  }
  if (!spans && replacements.length === 0) return line;

  spans ??= parseSgr(line.styled);
  let { links } = line;
  for (const replacement of replacements.sort((a, b) => b.start - a.start)) {
    const { start, end, text } = replacement;
    const style: Style = sliceSpans(spans, start, end)[0]?.style ?? {};
    spans = [...sliceSpans(spans, 0, start), { text, style }, ...sliceSpans(spans, end)];
    links &&= moveLinks(links, replacement);
  }
  const text = replacements.length === 0 ? line.text : spans.map((span) => span.text).join("");
  return { ...line, text, styled: spansToSgr(spans), ...(links && { links }) };
}
