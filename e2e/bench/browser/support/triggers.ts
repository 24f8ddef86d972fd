import { expect, type Page } from "@playwright/test";
import { terminal } from "../../../support/player";
import { presetSettings } from "../../../terminal/screen";

const TRIGGERS = 500;

/** Substrings, wildcards and regular expressions in turn. One in five matches some of the lines. */
function trigger(index: number): object {
  const words = index % 5 === 0 ? `blow for ${index / 5} damage` : `blow for ${index} healing`;
  const patterns = [
    { match: "substring", pattern: words },
    { match: "wildcard", pattern: `* swings * ${words}*` },
    { match: "regex", pattern: `The (\\w+) .*${words}\\.$` },
  ];
  return { ...patterns[index % patterns.length], actions: [{ type: "highlight", fg: 11 }] };
}

const WITNESS = {
  match: "substring",
  pattern: "smuggler",
  actions: [{ type: "substitute", text: "trader" }],
};

export async function seedTriggers(page: Page): Promise<void> {
  const rules = [
    WITNESS,
    ...Array.from({ length: TRIGGERS - 1 }, (_, index) => trigger(index)),
  ].map((rule, index) => ({ id: String(index), kind: "trigger", enabled: true, ...rule }));
  const group = { version: 1, id: "bench", name: "bench", enabled: true, rules };
  await presetSettings(page, { "automation.group.bench": group });
}

/** A figure counts only if the triggers ran, and none was switched off as slow. */
export async function expectTriggersRan(page: Page): Promise<void> {
  await expect(terminal(page)).toContainText("trader");
  expect(await page.evaluate(() => localStorage.getItem("maid.settings"))).not.toContain('"slow"');
}
