import { defineConfig } from "@playwright/test";
import { findProgram } from "../scripts/find-program.js";

export default defineConfig({
  testMatch: "**/*.spec.ts",
  outputDir: "../test-results",
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  reporter: "list",
  // Generous, because a time limit only catches a hang. Speed belongs to `npm run bench`.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    viewport: { width: 1440, height: 900 },
    locale: "en-GB",
    // Each new profile would fetch the whole shell. The test of the installed app allows it.
    serviceWorkers: "block",
    colorScheme: "dark",
    actionTimeout: 20_000,
    screenshot: "only-on-failure",
    launchOptions: { executablePath: findProgram("chromium"), args: ["--disable-gpu"] },
  },
});
