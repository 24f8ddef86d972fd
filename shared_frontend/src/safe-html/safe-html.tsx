import clsx from "clsx";
import DOMPurify from "dompurify";
import { useMemo, type ReactNode } from "react";

// No `style` or `class`: either could lay the HTML over the rest of the page.
const ALLOWED = {
  ALLOWED_TAGS:
    "a b blockquote br code dd dl dt em h1 h2 h3 h4 hr i li ol p pre small span strong table tbody td th thead tr u ul".split(
      " ",
    ),
  ALLOWED_ATTR: ["href", "title", "lang"],
  ALLOW_DATA_ATTR: false,
  ALLOW_ARIA_ATTR: false,
  ALLOWED_URI_REGEXP: /^(?:https?:|mailto:)/i,
  ADD_URI_SAFE_ATTR: ["lang"],
};

// Chromium reports a CSP violation for inline style and handlers even in the inert document that DOMPurify reads.
const INLINE_CODE =
  /<style\b[^]*?<\/style\s*>|(?<=<[a-z][^<>]*)\s(?:style|on[a-z]+)\s*=\s*(?:"[^"]*"|'[^']*'|[^\s>]*)/gi;

function sanitise(html: string): string {
  const purify = DOMPurify(window);
  // Following a link in this tab would leave the game.
  purify.addHook("afterSanitizeAttributes", (node) => {
    if (!node.hasAttribute("href")) return;
    node.setAttribute("target", "_blank");
    node.setAttribute("rel", "noopener noreferrer");
  });
  return purify.sanitize(html.replace(INLINE_CODE, ""), ALLOWED);
}

/** The one place where text becomes HTML: for the operator's welcome page, and for plugins. */
export function SafeHTML({ html, className }: { html: string; className?: string }): ReactNode {
  const clean = useMemo(() => ({ __html: sanitise(html) }), [html]);
  return <div className={clsx("prose", className)} dangerouslySetInnerHTML={clean} />;
}
