import { defineConfig } from "vitest/config";

// Generous, because a test's time limit only catches a hang. Speed belongs to `npm run bench`.
const limits = { testTimeout: 60_000, hookTimeout: 60_000, expect: { poll: { timeout: 30_000 } } };

const atLeast = (percent: number) => ({
  lines: percent,
  statements: percent,
  functions: percent,
  branches: percent,
});

export default defineConfig({
  test: {
    maxWorkers: 2,
    projects: [
      {
        test: {
          ...limits,
          name: "node",
          include: ["{server,*_frontend}/src/**/*.test.ts", "scripts/**/*.test.ts"],
          setupFiles: ["./scripts/test-setup/seed.ts"],
        },
      },
      {
        oxc: { jsx: { runtime: "automatic" } },
        test: {
          ...limits,
          name: "dom",
          environment: "jsdom",
          include: ["*_frontend/src/**/*.test.tsx"],
          setupFiles: ["./scripts/test-setup/seed.ts", "./scripts/test-setup/dom.ts"],
        },
      },
    ],
    coverage: {
      include: ["{server,*_frontend}/src/**/*.{ts,tsx}"],
      exclude: ["**/testing/**", "**/*.d.ts"],
      reporter: ["text-summary", "json-summary", "html"],
      // Logic lives in .ts files. Most of what is in .tsx files is drawn, and tested, in a browser.
      thresholds: { ...atLeast(60), "**/*.ts": atLeast(80) },
    },
  },
});
