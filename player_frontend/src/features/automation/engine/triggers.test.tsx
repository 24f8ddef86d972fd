import { expect, it, vi } from "vitest";
import { submitInput } from "../../../registry/input";
import { useChatStore } from "../../../stores/chat-store";
import { useSettingsStore } from "../../../stores/settings-store";
import { transcript, usePromptStore } from "../../../stores/transcript-store";
import { allGroups } from "../rules/groups";
import {
  RESTORED,
  context,
  sent,
  leave,
  pass,
  shown,
  say,
  preview,
  type,
  enter,
  setUpEngineTests,
} from "../testing/playing";
import { alias, group, rule, send, trigger } from "../testing/rules";

setUpEngineTests();

it("hold what comes before the engine has loaded, and keep its order", async () => {
  const loading = enter([
    trigger("^b$", [{ type: "gag" }], { match: "regex" }),
    alias("k", "kill"),
  ]);
  for (const text of ["a", "b", "c"]) context.bus.emit("text", { text });
  submitInput(context.connection, "k");
  await loading;
  await say("d");
  expect([shown(), sent]).toEqual([["a", "c", "d"], ["kill"]]);
});

it("change and copy restored scrollback, but do not act on it", async () => {
  await enter([
    trigger("rat", [
      send("kill"),
      { type: "substitute", text: "big %0" },
      { type: "copy", tab: "Foes" },
    ]),
  ]);
  await say("A rat.", RESTORED);
  expect([shown(), sent]).toEqual([["A big rat."], []]);
  expect(useChatStore.getState().messages.get("Foes")).toMatchObject([{ text: "A big rat." }]);
});

it("keep the game's colours and links around a change", async () => {
  await enter([
    trigger("rat", [
      { type: "highlight", bold: true },
      { type: "substitute", text: "mouse" },
    ]),
  ]);
  context.bus.emit("text", {
    text: "\x1b[31mrat, rat\x1b[0m door",
    links: [{ start: 9, end: 13, command: "open" }],
  });
  expect(transcript.lines()).toMatchObject([
    {
      styled: "\x1b[1;31mmouse\x1b[0m\x1b[31m, \x1b[0m\x1b[1;31mmouse\x1b[0m door",
      links: [{ start: 13, end: 17 }],
    },
  ]);
});

it("fire once on a line that was previewed, and again on the next like it", async () => {
  await enter([trigger("^hp (\\d+)", "note %1", { match: "regex" })]);
  await preview("hp 5");
  await preview("hp 5 >");
  await say("hp 5 >");
  expect(sent).toEqual(["note 5"]);
  await preview("hp 5 >");
  expect(sent).toEqual(["note 5", "note 5"]);
});

it("let the game's text through when an action throws", async () => {
  const logged = vi.spyOn(console, "error").mockImplementation(() => {});
  await enter([trigger("rat", [{ type: "copy", tab: "Foes" }])]);
  const mend = useChatStore.subscribe(() => {
    throw new Error("oops");
  });
  await say("A rat.");
  mend();
  logged.mockRestore();
  await say("A cat.");
  expect(shown()).toEqual(["A rat.", "A cat."]);
});

it("never show a gagged preview", async () => {
  await enter([trigger("hungry", [{ type: "gag" }, send("eat")])]);
  await preview("You are ");
  await preview("You are hungry");
  expect(usePromptStore.getState().prompt).toBeUndefined();
  await say("You are hungry.");
  expect([shown(), sent]).toEqual([[], ["eat"]]);
});

it("follow their group, their character and a variable in their pattern", async () => {
  await enter(
    [trigger("${foe} arrives", "1", { last: true }), trigger("arrives", "2")],
    [
      group([trigger("arrives", "3")], { name: "Other" }),
      group([trigger("arrives", "4")], { characterId: "you" }),
    ],
  );
  await say("Rat arrives");
  await type("#var foe Rat;#group other off");
  await say("Rat arrives");
  expect(sent).toEqual(["2", "3", "1"]);
});

it("fire when health crosses the mark, an effect ends or a room is entered", async () => {
  const state = { vital: "hp", percent: 30, pattern: "" } as const;
  await enter([
    rule("state", { ...state, event: "below", actions: [send("quaff %1")] }),
    rule("state", {
      ...state,
      event: "effectLost",
      pattern: "shield",
      actions: [send("cast %1")],
    }),
    rule("state", { ...state, event: "room", actions: [send("in %1")] }),
  ]);
  for (const hp of [10, 50, 29, 20, 30, 5])
    context.bus.emit("gmcp:Char.Vitals", { hp, maxHp: 100 });
  context.bus.emit("gmcp:Char.Status", {
    effects: [
      { id: "1", name: "Shield" },
      { id: "2", name: "Haste" },
    ],
  });
  context.bus.emit("gmcp:Char.Status", { effects: [] });
  for (const id of ["a", "a", "b"]) context.bus.emit("gmcp:Room.Info", { id, name: id });
  context.bus.emit("gmcp:Room.Info", { id: "c", name: "c" }, RESTORED);
  await pass();
  expect(sent).toEqual(["quaff 29", "quaff 5", "cast Shield", "in b"]);
});

it("keeps variables for the character, and each group under a key of its own", async () => {
  await enter([], [group([], { name: "Second" })]);
  const before = useSettingsStore.getState().values;
  await type("#var __proto__ rat;#group Second off");
  const after = useSettingsStore.getState().values;
  expect(Object.keys(after).filter((key) => after[key] !== before[key])).toEqual([
    `automation.group.${allGroups()[1]!.id}`,
  ]);
  leave();
  await enter([]);
  await type("kill $__proto__");
  expect(sent).toEqual(["kill rat"]);
});
