import tailwindcss from "@tailwindcss/vite";
import react from "@vitejs/plugin-react";
import { readFileSync } from "node:fs";
import { readdir, readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import { promisify } from "node:util";
import { brotliCompress, constants, gzip } from "node:zlib";
import type { Plugin, UserConfig } from "vite";

const root = path.resolve(import.meta.dirname, "../..");
const { version } = JSON.parse(readFileSync(path.join(root, "package.json"), "utf8"));

/** Writes the `.gz` and `.br` twins that the server sends in place of each hashed asset. */
function precompress(outDir: string): Plugin {
  // The last step of quality takes three times as long, to save one part in fifty.
  const brotli = { params: { [constants.BROTLI_PARAM_QUALITY]: 10 } };
  async function compress(file: string): Promise<void> {
    const bytes = await readFile(file);
    await writeFile(`${file}.gz`, await promisify(gzip)(bytes, { level: 9 }));
    await writeFile(`${file}.br`, await promisify(brotliCompress)(bytes, brotli));
  }
  return {
    name: "maid:precompress",
    async writeBundle() {
      const assets = path.join(outDir, "assets");
      const names = (await readdir(assets)).filter((name) => /\.(js|css|svg)$/.test(name));
      await Promise.all(names.map((name) => compress(path.join(assets, name))));
    },
  };
}

/** What the two apps' Vite configurations have in common. */
export function appConfig(base: string, distFolder: string): UserConfig {
  const outDir = path.join(root, "dist", distFolder);
  return {
    base,
    plugins: [react(), tailwindcss(), precompress(outDir)],
    define: { "import.meta.env.MAID_VERSION": JSON.stringify(version) },
    // The server puts each response's own nonce in its place.
    html: { cspNonce: "__CSP_NONCE__" },
    worker: { format: "es" },
    build: {
      outDir,
      emptyOutDir: true,
      target: ["chrome111", "safari16.4", "firefox128"],
      // The CSP allows no font or script from a `data:` URL.
      assetsInlineLimit: 0,
      modulePreload: { polyfill: false },
      reportCompressedSize: false,
      // The player has budgets of its own, in the gzip bytes that count.
      chunkSizeWarningLimit: Infinity,
    },
  };
}
