import type { TextLink } from "@maid/shared/protocol";

const ADDRESS = /\bhttps?:\/\/[^\s<>"“”‘’`|]+/gi;
const OPENERS: Record<string, string> = { ")": "(", "]": "[", "}": "{" };

function isWebAddress(url: string): boolean {
  try {
    return /^https?:$/.test(new URL(url).protocol);
  } catch {
    return false;
  }
}

/** Leaves out the full stop, quote or bracket that belongs to the sentence around an address. */
function trimAddress(found: string): string {
  let end = found.length;
  for (; ; end--) {
    const last = found.charAt(end - 1);
    const opener = OPENERS[last];
    if (opener ? found.includes(opener) : !".,;:!?'*".includes(last)) break;
  }
  return found.slice(0, end);
}

/** The links that the game marked and the web addresses in its text, in order and never overlapping. */
export function findLinks(text: string, marked: readonly TextLink[] = []): TextLink[] {
  const links = marked.filter(({ url, command }) =>
    url === undefined ? command !== undefined : isWebAddress(url),
  );
  for (const { 0: found, index: start } of text.includes("://") ? text.matchAll(ADDRESS) : []) {
    const url = trimAddress(found);
    if (isWebAddress(url)) links.push({ start, end: start + url.length, url });
  }
  let reached = 0;
  return links
    .sort((one, other) => one.start - other.start)
    .filter(({ start, end }) => {
      if (start < reached || end <= start) return false;
      reached = end;
      return true;
    });
}

/** What a link really does, which its text may not say. */
export function describeLink({ url, command, hint }: TextLink): string {
  const target = url ?? command ?? "";
  return hint && hint !== target ? `${hint} (${target})` : target;
}
