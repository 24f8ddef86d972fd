import { expect, it } from "vitest";
import { useConnectionStore } from "../../../connection/connection-store";
import { announcements } from "../../../stores/announcements";
import texts from "../locales/en.json";
import {
  context,
  sent,
  queue,
  pass,
  shown,
  press,
  say,
  type,
  enter,
  setUpEngineTests,
} from "../testing/playing";
import { alias, rule, send, trigger } from "../testing/rules";

setUpEngineTests();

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
