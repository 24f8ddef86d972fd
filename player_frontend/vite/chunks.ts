import { existsSync } from "node:fs";
import type { Rolldown } from "vite";

/** One file for each language and stage, as many small ones compress badly and cost a request each. */
function textsChunk(id: string): string | null {
  const [, folder, language] = /^(.*)\/locales\/(\w+)\.json$/.exec(id) ?? [];
  if (folder === undefined) return null;
  if (/\/(app|sign-in|i18n)$/.test(folder)) return language === "en" ? null : `${language}-first`;
  const hasCore = ["ts", "tsx"].some((extension) => existsSync(`${folder}/core.${extension}`));
  // Automation's core is a few lines that draw nothing, and its texts are many.
  const isCore = folder.endsWith("/app/game") || (hasCore && !folder.endsWith("/automation"));
  return `${language}-${isCore ? "core" : "later"}`;
}

export const codeSplitting: Rolldown.CodeSplittingOptions = { groups: [{ name: textsChunk }] };
