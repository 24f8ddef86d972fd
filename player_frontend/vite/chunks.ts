import { existsSync, readFileSync } from "node:fs";
import type { Rolldown } from "vite";

function sourceOf(module: string): string | undefined {
  const file = [`${module}.ts`, `${module}.tsx`].find((name) => existsSync(name));
  return file && readFileSync(file, "utf8");
}

/** By the same rule as the game page's `loadCoreTexts`. */
function isNeededAtOnce(folder: string): boolean {
  const core = sourceOf(`${folder}/core`);
  if (core === undefined) return folder.endsWith("/app/game");
  return core.includes("drawsText") || sourceOf(`${folder}/index`) === undefined;
}

function textsChunk(id: string): string | null {
  const [, folder, language] = /^(.*)\/locales\/(\w+)\.json$/.exec(id) ?? [];
  if (folder === undefined) return null;
  if (/\/(app|sign-in|i18n)$/.test(folder)) return `${language}-first`;
  return `${language}-${isNeededAtOnce(folder) ? "core" : "later"}`;
}

/** Few files, as many small ones compress badly and cost a request each. */
export const codeSplitting: Rolldown.CodeSplittingOptions = {
  groups: [
    { name: "first", tags: ["$initial"], priority: 1 },
    { name: textsChunk, debugName: "texts" },
  ],
};
