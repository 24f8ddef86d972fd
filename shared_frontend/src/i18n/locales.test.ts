import { readdirSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { LANGUAGES } from "./start-i18n";

const englishFiles = ["shared_frontend/src", "player_frontend/src", "admin_frontend/src"].flatMap(
  (folder) =>
    readdirSync(folder, { recursive: true })
      .filter((name) => /locales.en\.json$/.test(name))
      .map((name) => `${folder}/${name}`),
);

function flatten(texts, prefix = "") {
  return Object.entries(texts).flatMap(([key, value]) =>
    typeof value === "string" ? [[prefix + key, value]] : flatten(value, `${prefix}${key}.`),
  );
}

/** Each key with its placeholders. A server's own `message` may be left out of a translation. */
function shapeOf(file) {
  const entries = flatten(JSON.parse(readFileSync(file, "utf8"))).filter(
    ([key]) => !key.endsWith("_many"),
  );
  expect(entries.filter(([, text]) => text.trim() === "")).toEqual([]);
  const placeholders = (text) =>
    [...new Set(text.match(/(?<=\{\{)\w+/g))].filter((name) => name !== "message").sort();
  return Object.fromEntries(
    entries.map(([key, text]) => [key, key.endsWith("_one") ? [] : placeholders(text)]),
  );
}

it("finds the texts of all three workspaces", () => {
  expect(new Set(englishFiles.map((file) => file.split("/")[0])).size).toBe(3);
});

it.each(englishFiles)("has every key and placeholder of %s in each language", (file) => {
  for (const language of Object.keys(LANGUAGES)) {
    expect(shapeOf(file.replace(/en\.json$/, `${language}.json`))).toEqual(shapeOf(file));
  }
});
