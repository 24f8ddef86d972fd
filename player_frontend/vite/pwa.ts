import type { Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";

/** The manifest, and a service worker that caches the shell and never the API or a game's data. */
export function pwa(): Plugin[] {
  return VitePWA({
    injectRegister: false,
    includeManifestIcons: false,
    manifest: {
      name: "MAID",
      short_name: "MAID",
      description: "Play a multiplayer text game.",
      display: "standalone",
      theme_color: "#1e2126",
      background_color: "#16181c",
      icons: [192, 512].map((size) => ({
        src: `icon-${size}.png`,
        sizes: `${size}x${size}`,
        type: "image/png",
        purpose: "any maskable",
      })),
    },
    workbox: {
      globPatterns: ["index.html", "icon.svg", "check-browser.js", "assets/*.{js,css,woff2}"],
      inlineWorkboxRuntime: true,
      // So that the page which installed it is covered too, should a deploy come during its evening.
      clientsClaim: true,
      // The page carries a nonce, so it comes from the server whenever the server can be reached.
      navigateFallback: null,
      directoryIndex: null,
      runtimeCaching: [
        {
          urlPattern: ({ request }) => request.mode === "navigate",
          handler: "NetworkOnly",
          options: { precacheFallback: { fallbackURL: "index.html" } },
        },
      ],
    },
  });
}
