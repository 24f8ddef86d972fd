import { expect, it } from "vitest";
import { runShortcut, shortcuts } from "../../../registry/shortcuts";
import { keybindings } from "../../../stores/preferences";
import { getSetting, setSetting, useSettingsStore } from "../../../stores/settings-store";
import { allGroups } from "../rules/groups";
import { context, sent, pass, press, say, type, enter, setUpEngineTests } from "../testing/playing";
import { rule, send, trigger } from "../testing/rules";

setUpEngineTests();

it("stop walking when a held keypad key is let go", async () => {
  await enter([]);
  context.bus.emit("gmcp:Room.Info", { id: "a" });
  for (let count = 0; count < 40; count++) await press("Numpad8", { repeat: count > 0 });
  await pass(10_000);
  expect(sent).toHaveLength(11);
});

it("on the keypad type digits in a field such as the chat's", async () => {
  await enter([rule("key", { key: "Numpad2", actions: [send("crawl")] })]);
  context.bus.emit("gmcp:Room.Info", { id: "a" });
  const field = document.body.appendChild(document.createElement("input"));
  field.focus();
  for (const code of ["Numpad8", "Numpad2"]) await press(code);
  field.id = "command-input";
  for (const code of ["Numpad6", "Numpad2"]) await press(code);
  field.remove();
  expect(sent).toEqual(["e", "crawl"]);
});

it("never take the stop key, wherever it has been moved", async () => {
  await enter([rule("key", { key: "F9", actions: [send("flee")] })]);
  setSetting(keybindings, { stop: ["F9"] });
  await type("30n");
  await press("F9");
  await pass(5000);
  expect(sent).toEqual(Array(10).fill("n"));
});

it("are changed in their rule when they are remapped in the settings", async () => {
  const flee = rule("key", { key: "F9", actions: [send("flee")] });
  await enter([flee]);
  setSetting(keybindings, { [`rule.${flee.id}`]: ["F8"], stop: ["F4"] });
  expect(allGroups()[0]!.rules).toMatchObject([{ key: "F8" }]);
  expect(getSetting(keybindings)).toEqual({ stop: ["F4"] });
  await press("F8");
  expect(sent).toEqual(["flee"]);
});

it("are listed by what they do", async () => {
  await enter([rule("key", { key: "F9", actions: [send("flee")] })]);
  expect(shortcuts.all().map(({ label }) => label())).toContain("Key: flee");
});

it("are given to a recorded macro only if no shortcut has them", async () => {
  await enter([]);
  const remove = shortcuts.register({ id: "line", label: () => "", keys: ["Ctrl+1"], run() {} });
  for (const line of ["#record", "look", "#record"]) await type(line);
  remove();
  expect(allGroups()[0]!.rules).toMatchObject([{ key: "Ctrl+2" }]);
});

it("records a macro without a password, and plays it by its key", async () => {
  await enter([trigger("x", "reflex")]);
  await type("#alias k kill %1");
  runShortcut("automation.record");
  context.connection.send("north");
  await say("x");
  for (const line of ["k rat", "connect Me s3cret", "say 5%1; $x", "#record"]) await type(line);
  sent.length = 0;
  await press("Digit1", { ctrlKey: true });
  expect(sent).toEqual(["north", "kill rat", "say 5%1; $x"]);
  expect(JSON.stringify(useSettingsStore.getState().values)).not.toContain("s3cret");
});
