import path from "node:path";
import type { Plugin } from "vite";

/** Builds the crafting plugin as a module of its own, which the client loads as it does an operator's. */
export function shippedPlugins(): Plugin {
  return {
    name: "maid:shipped-plugins",
    apply: "build",
    buildStart() {
      this.emitFile({
        type: "chunk",
        id: path.resolve(import.meta.dirname, "../src/plugins/crafting.ts"),
        fileName: "plugins/crafting.js",
        preserveSignature: "strict",
      });
    },
  };
}
