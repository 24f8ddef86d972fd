import userEvent from "@testing-library/user-event";
import { beforeAll, expect, it, onTestFinished } from "vitest";
import { createMessageBus } from "../../connection/message-bus";
import { combine } from "../../lib/teardown";
import { listenForShortcuts } from "../../registry/shortcuts";
import { announcements } from "../../stores/announcements";
import { connectCharacterStore } from "../../stores/character-store";
import { connectChatStore } from "../../stores/chat-store";
import { connectRoomStore } from "../../stores/room-store";
import { replaceSettings } from "../../stores/settings-store";
import { connectTranscriptStore } from "../../stores/transcript-store";
import { speakEnglish } from "../../testing/english";
import { activate } from ".";

beforeAll(speakEnglish);

function play(settings) {
  replaceSettings(settings);
  const bus = createMessageBus();
  const said = [];
  const stores = [
    connectTranscriptStore,
    connectChatStore,
    connectCharacterStore,
    connectRoomStore,
  ];
  onTestFinished(
    combine(
      ...stores.map((connect) => connect(bus)),
      activate(),
      listenForShortcuts(),
      announcements.on((text) => said.push(text)),
    ),
  );
  const press = (code, held) => {
    window.dispatchEvent(new KeyboardEvent("keydown", { code, ...held }));
    return said.at(-1);
  };
  return { bus, said, press };
}

const CTRL = { ctrlKey: true };
const ALT = { altKey: true };
const ALT_SHIFT = { altKey: true, shiftKey: true };

it("reads the Nth latest line, and copies it the second time", async () => {
  userEvent.setup();
  const { bus, said, press } = play({ screenReaderMode: true });
  bus.emit("text", { text: "first\n\n-----\nsecond" });
  bus.emit("ack", { echo: "look" });
  expect([press("Digit3", CTRL), press("Digit1", CTRL), press("Digit2", CTRL)]).toEqual([
    "There is nothing that far back.",
    "second",
    "first",
  ]);
  press("Digit2", CTRL);
  await expect.poll(() => said.at(-1)).toBe("Copied.");
  expect(await navigator.clipboard.readText()).toBe("first");
});

it("leaves Ctrl and a digit alone under the standard scheme", () => {
  const { bus, press } = play({});
  bus.emit("text", { text: "only" });
  expect([press("Digit1", CTRL), press("Digit1", ALT_SHIFT)]).toEqual([undefined, "only"]);
});

it("steps through a channel, holding its place as more is said", () => {
  const { bus, press } = play({ "speech.keyScheme": "screenReader" });
  const say = (channel, text) =>
    bus.emit("gmcp:Comm.Channel.Text", { channel, sender: "Bo", text, timestamp: 0 });
  say("ooc", "one");
  say("tell", "psst");
  say("ooc", "two");
  expect(press("Digit2", ALT)).toBe("Bo: psst");
  expect([press("ArrowDown", ALT_SHIFT), press("ArrowUp", ALT)]).toEqual([
    "ooc, 2 messages.",
    "Bo: two",
  ]);
  say("ooc", "three");
  expect([press("ArrowUp", ALT), press("ArrowUp", ALT), press("ArrowDown", ALT)]).toEqual([
    "Bo: one",
    "No earlier message.",
    "Bo: two",
  ]);
});

it("speaks vitals, the room and effects, or says that the game has given none", () => {
  const { bus, press } = play({});
  const all = () => ["KeyV", "KeyR", "KeyE"].map((code) => press(code, ALT_SHIFT));
  expect(all()).toEqual([
    "This game has reported no vitals.",
    "This game has reported no room.",
    "No effects.",
  ]);
  bus.emit("gmcp:Char.Vitals", { hp: 0, maxHp: 9, level: 2 });
  bus.emit("gmcp:Room.Info", {
    name: "Hall",
    exits: [{ direction: "up" }, { direction: "east", locked: true }],
  });
  bus.emit("gmcp:Room.NPCs", { npcs: [{ id: "rat", name: "a rat" }] });
  bus.emit("gmcp:Char.Status", { effects: [{ id: "fed", name: "Fed", stacks: 2 }] });
  expect(all()).toEqual([
    "Health 0 of 9. Level 2.",
    "Hall. Exits: up, east (locked). Here: a rat.",
    "Fed, times 2.",
  ]);
});
