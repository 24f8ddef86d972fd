import type { Plugin } from "vite";

const XTERM = /@xterm\/xterm\/lib\/xterm\.mjs(\?|$)/;

const ADD_NONCE = `
function withNonce(element) {
  element.nonce = document.querySelector('meta[property="csp-nonce"]')?.nonce ?? "";
  return element;
}`;

const PATCHES = [
  {
    what: "style elements",
    sites: 3,
    find: /[\w$]+\.(?:mainDocument|_document)\.createElement\("style"\)/g,
    replacement: "withNonce($&)",
  },
  {
    what: "style attributes",
    sites: 1,
    find: /([\w$]+)\.setAttribute\("style",`\$\{\1\.getAttribute\("style"\)\|\|""\}\$\{([\w$]+)\};`\)/g,
    replacement: "$1.style.cssText+=$2",
  },
];

function patch(source: string): string {
  let code = source;
  for (const { what, sites, find, replacement } of PATCHES) {
    const found = code.match(find)?.length ?? 0;
    if (found !== sites) {
      throw new Error(
        `xterm has changed: it makes ${what} in ${found} known places, not ${sites}. ` +
          "Update player_frontend/vite/xterm-csp.ts, or the CSP will leave the terminal black on black.",
      );
    }
    code = code.replace(find, replacement);
  }
  return code + ADD_NONCE;
}

/**
 * Makes xterm work under a CSP without `unsafe-inline`: its style elements get the page's nonce,
 * and its 24-bit colours go through the CSSOM.
 */
export function xtermCsp(): Plugin {
  return {
    name: "maid:xterm-csp",
    enforce: "pre",
    // The development server does not transform what it has bundled ahead of time.
    config: () => ({ optimizeDeps: { exclude: ["@xterm/xterm"] } }),
    transform: {
      filter: { id: XTERM },
      handler: (source) => ({ code: patch(source), map: null }),
    },
  };
}
