import { afterEach, beforeEach, expect, it, onTestFinished, vi } from "vitest";
import { followOtherTabs, replaceSettings, useSettingsStore } from "../../stores/settings-store";
import { SettingsSync } from "./settings-sync";

let account;
/** What the next read answers instead, as a slow one does that another tab has overtaken. */
let lateAnswer;

const here = () => useSettingsStore.getState().values;
const sync = (user = "ann") => new SettingsSync(user).run();

beforeEach(() => {
  localStorage.clear();
  replaceSettings({});
  document.cookie = "XSRF-TOKEN=token";
  account = { revision: 0, settings: {} };
  vi.stubGlobal("fetch", async (_url, { method, body }) => {
    const answer = lateAnswer ?? account;
    lateAnswer = undefined;
    if (method === "GET") return Response.json(answer);
    const { revision, settings } = JSON.parse(body);
    if (revision !== account.revision) return Response.json({}, { status: 409 });
    return Response.json((account = { revision: revision + 1, settings }));
  });
});
afterEach(() => vi.unstubAllGlobals());

async function save(values) {
  replaceSettings(values);
  await sync();
  return account;
}

it("keeps what is newer than a restored backup, and saves it again", async () => {
  const backup = await save({ old: 1 });
  await save({ old: 1, recent: 2 });
  account = backup;
  await sync();
  expect([here(), account.settings.values]).toEqual(Array(2).fill({ old: 1, recent: 2 }));
});

it("undoes nothing on an answer that another tab has overtaken", async () => {
  const before = await save({ size: 1 });
  await save({ size: 2 });
  lateAnswer = before;
  await sync();
  expect([here(), account.settings.values]).toEqual([{ size: 2 }, { size: 2 }]);
});

it("takes a removal from another device", async () => {
  const { revision } = await save({ kept: 1, gone: 2 });
  account = { revision: revision + 1, settings: { version: 1, values: { kept: 1 } } };
  await sync();
  expect(here()).toEqual({ kept: 1 });
});

it("gives one account's rules to no other, but leaves the device usable", async () => {
  await save({ rules: 1, screenReaderMode: true });
  account = { revision: 0, settings: {} };
  await sync("bob");
  expect(account.settings.values).toEqual({ screenReaderMode: true });
});

it("catches up with other tabs when the page comes back from the browser's cache", async () => {
  onTestFinished(followOtherTabs());
  await save({ size: 1, rules: 2 });
  useSettingsStore.setState({ values: { size: 1 } });
  window.dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true }));
  await sync();
  expect(account.settings.values).toEqual({ size: 1, rules: 2 });
});
