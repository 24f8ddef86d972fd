import { FakeMud, gmcp, WILL_GMCP } from "../support/fake-mud";
import { expect, test } from "../support/fixtures";
import { chooseFromMenu, commandInput, playAsGuest, send, terminal } from "../support/player";
import { openEditor } from "./editor";

/** Notes each tone and notification, as a test can neither hear the one nor see the other. */
function noteAlerts() {
  const alerts = (window.alerts = new Set());
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (when) {
    alerts.add(`${this.frequency.value} Hz`);
    start.call(this, when);
  };
  window.Notification = function (_title, { body }) {
    alerts.add(body);
  };
  window.Notification.permission = "granted";
}

async function addRule(editor, kind, commands, fill) {
  await editor.getByRole("button", { name: `New ${kind}` }).press("Enter");
  await editor.getByLabel("Commands", { exact: true }).fill(commands);
  await fill?.();
  await editor.getByRole("button", { name: "Save" }).press("Enter");
}

test("timers, state triggers, alerts, keys and recorded macros act", async ({
  page,
  telnet: { mud, maid },
}) => {
  const gameGets = async (...lines) => {
    await expect.poll(() => mud.lines).toEqual(lines);
    mud.lines.length = 0;
  };
  await page.addInitScript(noteAlerts);
  await playAsGuest(page, maid);
  mud.write(WILL_GMCP, gmcp("Char.Vitals", { hp: 90, maxhp: 100 }));
  mud.write(gmcp("Room.Info", { num: 1, name: "Gate", exits: { n: 2 } }));

  const editor = await openEditor(page);
  await addRule(editor, "state trigger", "quaff", async () => {
    for (const [at, label] of ["Play a sound", "Notify"].entries()) {
      await editor.getByRole("button", { name: "Add an action" }).press("Enter");
      await editor.getByLabel("And this").nth(at).selectOption({ label });
    }
    await editor.getByLabel("Words of the notification").fill("Down to %1");
  });
  await addRule(editor, "key", "flee", async () => {
    await editor.getByRole("textbox", { name: "Key" }).press("Control+f");
    await expect(editor).toContainText("This key is also set for");
  });
  await addRule(editor, "timer", "save", async () => {
    await editor.getByLabel("Seconds").fill("0.2");
    await editor.getByLabel("Only once").check();
  });
  await page.keyboard.press("Escape");
  await gameGets("save");

  await page.evaluate(() => Object.defineProperty(document, "hidden", { value: true }));
  mud.write(gmcp("Char.Vitals", { hp: 25, maxhp: 100 }));
  await gameGets("quaff");
  await expect
    .poll(() => page.evaluate(() => [...window.alerts]))
    .toEqual(["659 Hz", "988 Hz", "Down to 25"]);

  await chooseFromMenu(page, "Record a macro");
  await commandInput(page).focus();
  // Playwright's keypad has Num Lock off.
  await commandInput(page).dispatchEvent("keydown", { code: "Numpad8", key: "8" });
  await page.keyboard.press("Control+f");
  await expect(commandInput(page)).toBeFocused();
  await gameGets("n", "flee");
  await page.getByRole("button", { name: "Finish" }).click();
  await expect(terminal(page)).toContainText("Press Ctrl+1");
  await page.keyboard.press("Control+1");
  await gameGets("n", "flee");

  await page.getByRole("button", { name: "Settings", exact: true }).click();
  const settings = page.getByRole("dialog", { name: "Settings" });
  await settings.getByRole("tab", { name: "Keys" }).click();
  const macroKey = settings.getByRole("button", { name: /Macro: macro1.*(Ctrl\+1|F8)/ });
  await macroKey.click();
  await page.keyboard.press("F8");
  await expect(macroKey).toHaveText("F8");
  await expect(macroKey).toBeFocused();

  await settings.getByRole("tab", { name: "Plugins" }).click();
  await settings.getByRole("checkbox", { name: "GMCP inspector" }).check();

  await settings.getByRole("tab", { name: "Data" }).click();
  const { values } = await page.evaluate(() => JSON.parse(localStorage["maid.settings"]));
  const damaged = JSON.stringify({ format: "maid-settings", version: 1, values });
  await settings.locator("input[type=file]").setInputFiles({
    name: "settings.json",
    mimeType: "application/json",
    buffer: Buffer.from(damaged.replace('"timer"', '"timre"')),
  });
  await expect(settings.getByRole("alert")).toContainText(/automation\.group.*Nothing was changed/);
  await page.keyboard.press("Escape");
  await commandInput(page).press("F8");
  await gameGets("n", "flee");
  mud.write(gmcp("Guild.Rank", { rank: 1 }));
  await expect(page.getByRole("region", { name: "GMCP inspector" })).toContainText("Guild.Rank");
});

test("with --no-automation a timer sends nothing, and the player is told", async ({
  page,
  own,
  startMaid,
}) => {
  const mud = await own(new FakeMud()).start();
  await playAsGuest(page, await startMaid(["--game", mud.url, "--no-automation"]));
  const editor = await openEditor(page);
  await addRule(editor, "timer", "save", () => editor.getByLabel("Seconds").fill("0.2"));
  await page.keyboard.press("Escape");
  await expect(terminal(page)).toContainText("does not let triggers or timers send");
  await send(page, "2n");
  await expect.poll(() => mud.lines).toEqual(["n", "n"]);
});
