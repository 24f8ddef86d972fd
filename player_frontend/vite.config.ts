import { defineConfig, mergeConfig } from "vite";
import { appConfig } from "../shared_frontend/vite/index.ts";
import { xtermCsp } from "./vite/xterm-csp.ts";

export default defineConfig(mergeConfig(appConfig("/play/", "player"), { plugins: [xtermCsp()] }));
