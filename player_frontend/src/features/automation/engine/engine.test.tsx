import i18next from "i18next";
import { afterEach, beforeAll, beforeEach, describe, expect, it, onTestFinished, vi } from "vitest";
import { useConnectionStore } from "../../../connection/connection-store";
import { CommandQueue } from "../../../connection/command-queue";
import { arrivingNow, MessageBus } from "../../../connection/message-bus";
import { combine, type Teardown } from "../../../lib/teardown";
import type { GameContext } from "../../../registry/game-context";
import { submitInput } from "../../../registry/input";
import { listenForShortcuts, runShortcut, shortcuts } from "../../../registry/shortcuts";
import { announcements } from "../../../stores/announcements";
import { connectChatStore, useChatStore } from "../../../stores/chat-store";
import { keybindings, screenReaderMode } from "../../../stores/preferences";
import { connectRoomStore } from "../../../stores/room-store";
import {
  getSetting,
  replaceSettings,
  setSetting,
  useSettingsStore,
} from "../../../stores/settings-store";
import { useToastStore } from "../../../stores/toast-store";
import {
  connectTranscriptStore,
  transcript,
  usePromptStore,
} from "../../../stores/transcript-store";
import * as core from "../core";
import { EngineLoader } from "../engine-loader";
import "../import/read-import";
import * as feature from "../index";
import texts from "../locales/en.json";
import { allGroups, saveGroups } from "../rules/groups";
import type { Group, Rule } from "../rules/schema";
import { stacking } from "../settings";
import { alias, group, rule, send, trigger } from "../testing/rules";
import "./engine";

vi.mock("../matching/start-worker", async () => ({
  startWorker: (await import("../testing/rules")).startInline,
}));

const RESTORED = { ...arrivingNow(), origin: "restored", fresh: false } as const;
let context: GameContext;
let sent: string[];
let queue: CommandQueue;
let leave: Teardown;

const pass = (ms = 0) => vi.advanceTimersByTimeAsync(ms);
const shown = () => transcript.lines().map(({ text }) => text);
const press = (code: string, init: KeyboardEventInit = {}) => {
  window.dispatchEvent(new KeyboardEvent("keydown", { code, key: code.slice(-1), ...init }));
  return pass();
};
const say = (text: string, arrival = arrivingNow()) => (
  context.bus.emit("text", { text }, arrival),
  pass()
);
const preview = (text: string) => (context.bus.emit("prompt", { text }), pass());
const type = (text: string) => (submitInput(context.connection, text), pass());

function enter(rules: Rule[], others: Group[] = [], automation = true) {
  saveGroups([group(rules, { name: "Main" }), ...others]);
  const bus = new MessageBus();
  queue = new CommandQueue({
    changed: (commands) => useConnectionStore.setState({ commands }),
    transmit(id, text) {
      sent.push(text);
      queueMicrotask(() => queue.remove(id));
    },
  });
  queue.linkUp({ sameSession: true, lostAt: undefined, outputLost: false });
  const connection = {
    send: (text: string, { masked = false } = {}) => queue.add(text, masked),
    discardUnsent: () => queue.discardUnsent(),
  };
  context = {
    bus,
    connection,
    game: { kind: "world", automation },
    character: { id: "me" },
  } as never;
  leave = combine(
    connectTranscriptStore(bus),
    connectChatStore(bus),
    connectRoomStore(bus),
    listenForShortcuts(),
    core.activate(context),
    feature.activate(context),
  );
  return EngineLoader.of(context).ready();
}

beforeAll(
  async () => void (await i18next.init({ lng: "en", resources: { en: { automation: texts } } })),
);
beforeEach(() => {
  vi.useFakeTimers();
  sent = [];
  localStorage.clear();
  replaceSettings({});
  useConnectionStore.setState({ status: "connected", masked: false, lostAt: undefined });
});
afterEach(() => {
  leave();
  vi.useRealTimers();
});

describe("triggers", () => {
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
});

describe("alerts", () => {
  function listen() {
    const heard = { aloud: [] as string[], announced: [] as string[] };
    vi.stubGlobal(
      "SpeechSynthesisUtterance",
      class {
        constructor(readonly text: string) {}
      },
    );
    vi.stubGlobal("speechSynthesis", {
      getVoices: () => [],
      speak: ({ text }: SpeechSynthesisUtterance) => heard.aloud.push(text),
      cancel: () => (heard.aloud.length = 0),
    });
    onTestFinished(
      combine(
        announcements.on((text) => heard.announced.push(text)),
        () => void vi.unstubAllGlobals(),
      ),
    );
    return heard;
  }

  it("are spoken aloud with no set-up, a few of a flood, until the stop key", async () => {
    const heard = listen();
    await enter([trigger("x", [{ type: "speak", text: "seen" }])]);
    await say(Array(50).fill("x").join("\n"));
    expect(heard).toEqual({ aloud: Array(5).fill("seen"), announced: [] });
    await press("Period", { ctrlKey: true });
    expect(heard.aloud).toEqual([]);
  });

  it("are left to a screen reader where there is one", async () => {
    const heard = listen();
    await enter([trigger("x", [{ type: "speak", text: "seen" }])]);
    setSetting(screenReaderMode, true);
    await say("x");
    expect(heard).toEqual({ aloud: [], announced: ["seen"] });
  });

  it("notify in the page while it is in view", async () => {
    await enter([trigger("x", [{ type: "notify", text: "seen" }])]);
    await say("x");
    expect(useToastStore.getState().toasts).toMatchObject([{ text: "seen" }]);
  });
});

describe("sending", () => {
  it("is paced, and a typed command keeps its place behind a walk", async () => {
    await enter([]);
    await type("25n");
    await type("look");
    expect(sent).toHaveLength(10);
    await pass(1000);
    expect(sent).toHaveLength(20);
    await pass(1000);
    expect(sent).toEqual([...Array(25).fill("n"), "look"]);
  });

  it("gives up the rest of a walk once a step is refused", async () => {
    await enter([]);
    await type("100n");
    queue.linkDown();
    await pass(3000);
    queue.discardUnsent();
    queue.linkUp({ sameSession: true, lostAt: undefined, outputLost: false });
    await pass(10_000);
    expect([sent.length, shown()]).toEqual([10, [texts.errors.unsent]]);
  });

  it("lets no later step overtake those that a long break has held", async () => {
    await enter([]);
    await type("north;#wait 4;east;#wait 4;south");
    const lostAt = Date.now();
    queue.linkDown();
    await pass(5000);
    queue.linkUp({ sameSession: true, lostAt, outputLost: false });
    await pass(5000);
    queue.sendHeld();
    expect([sent, shown()]).toEqual([["north", "east"], [texts.errors.unsent]]);
  });

  it("halts a runaway trigger, and says so once", async () => {
    await enter([trigger("x", "y")]);
    await say(Array(300).fill("x").join("\n"));
    await pass(60_000);
    expect(sent).toHaveLength(10);
    expect(shown().filter((text) => text.includes("10 commands a second"))).toHaveLength(1);
  });

  it("stops altogether on one key, until it is resumed", async () => {
    await enter([trigger("x", "y"), rule("timer", { seconds: 5, actions: [send("tick")] })]);
    await type("30n;#wait 1;late");
    await press("Period", { ctrlKey: true });
    await say("x");
    await pass(9000);
    expect(sent).toEqual(Array(10).fill("n"));
    await type("#resume");
    await say("x");
    await pass(1000);
    expect(sent.slice(10)).toEqual(["y", "tick"]);
  });

  it("can be forbidden to triggers and timers, which still do the rest", async () => {
    const spoken: string[] = [];
    const deafen = announcements.on((text) => spoken.push(text));
    const timer = rule("timer", { seconds: 1, actions: [send("k")] });
    await enter(
      [trigger("x", [send("k"), { type: "speak", text: "seen" }]), timer, alias("k", "kill")],
      [],
      false,
    );
    await say("x");
    await pass(3000);
    await type("k");
    deafen();
    expect([sent, spoken, shown()]).toEqual([["kill"], ["seen"], ["x", texts.forbidden]]);
  });

  it("rests timers and keys at a password prompt, and timers while the link is down", async () => {
    await enter([
      rule("timer", { seconds: 1, once: true, actions: [send("tick")] }),
      rule("key", { key: "Numpad1", actions: [send("key")] }),
    ]);
    useConnectionStore.setState({ masked: true });
    await press("Numpad1");
    await pass(1000);
    useConnectionStore.setState({ masked: false, status: "reconnecting" });
    await pass(1000);
    expect(sent).toEqual([]);
    useConnectionStore.setState({ status: "connected" });
    await pass(5000);
    expect(sent).toEqual(["tick"]);
  });

  it("walks by the keypad once there is a room, unless a rule has the key", async () => {
    await enter([rule("key", { key: "Numpad2", actions: [send("crawl")] })]);
    await press("Numpad8");
    context.bus.emit("gmcp:Room.Info", { id: "a" });
    await press("Numpad9");
    await press("Numpad9", { key: "PageUp" });
    await press("Numpad2");
    expect(sent).toEqual(["ne", "crawl"]);
  });
});

describe("keys", () => {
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
});

describe("TinTin++'s commands", () => {
  async function define(...lines: string[]) {
    for (const line of lines) {
      await type(line);
      await vi.dynamicImportSettled();
    }
  }

  it("make rules, replace them and remove them", async () => {
    await enter([alias("k", "kill")]);
    await define(
      "#action {^%1 waves} {nod}",
      "#ACT {^%1 waves} {bow %1;#wait 1;smile}",
      "#sub {waves} {nods}",
      "#high waves red",
      "#gag The wind",
      "#tick {idle} {save} {5}",
    );
    await say("Ann waves\nThe wind howls");
    await pass(5000);
    expect(sent).toEqual(["bow Ann", "smile", "save"]);
    expect(shown().slice(6)).toEqual(["Ann nods"]);

    await define(
      "#unaction {^%1 waves}",
      "#unsub waves",
      "#ungag The wind",
      "#untick idle",
      "#unalias k",
    );
    expect(allGroups()[0]!.rules).toMatchObject([{ actions: [{ type: "highlight" }] }]);
  });

  it.each([
    ["#action {a} {b", "braces"],
    ["#action {a} {#if {1} {b}}", "nothing here like #if"],
    ["#action a b;c", "braces"],
    ["#action {Password:} {s3cret}", "may hold a password"],
    ["#gag", "no pattern"],
    ["#ungag rain", "no such rule"],
  ])("say what is wrong with %s", async (line, words) => {
    await enter([]);
    await define(line);
    expect([shown(), sent, allGroups()[0]!.rules]).toEqual([
      [expect.stringContaining(words)],
      [],
      [],
    ]);
  });

  it("leave other words to the game, and warn of a semicolon that will not split", async () => {
    await enter([]);
    setSetting(stacking, "off");
    await define("#ticket 4", "#alias gg get all;sac corpse");
    expect([sent, shown().at(-1)]).toEqual([["#ticket 4"], texts.notices.unstacked]);
  });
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
