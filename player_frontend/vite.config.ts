import { defineConfig, mergeConfig } from "vite";
import { appConfig } from "../shared_frontend/vite/index.ts";
import { codeSplitting } from "./vite/chunks.ts";
import { pwa } from "./vite/pwa.ts";
import { shippedPlugins } from "./vite/shipped-plugins.ts";
import { sizeBudget } from "./vite/size-budget.ts";
import { xtermCsp } from "./vite/xterm-csp.ts";

export default defineConfig(
  mergeConfig(appConfig("/play/", "player"), {
    plugins: [xtermCsp(), shippedPlugins(), pwa(), sizeBudget()],
    build: { rolldownOptions: { output: { codeSplitting } } },
  }),
);
