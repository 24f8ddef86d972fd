import { defineConfig } from "vite";
import { appConfig } from "../shared_frontend/vite/index.ts";

export default defineConfig(appConfig("/admin/", "admin"));
