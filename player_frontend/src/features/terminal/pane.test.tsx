import { expect, it, vi } from "vitest";
import { useConnectionStore } from "../../connection/connection-store";
import { createFinder } from "../../lib/find-text";
import { scrollbackLimit, showTimestamps } from "../../stores/preferences";
import { setSetting } from "../../stores/settings-store";
import { transcript } from "../../stores/transcript-store";
import { useMarksStore } from "./marks-store";
import { reportSize } from "./report-size";
import { scrollKeys } from "./scroll-keys";
import { reflowProse } from "./settings";
import { numbers, openPane } from "./testing/open-pane";
import { useViewStore } from "./view-store";

vi.mock("./screen/screen", () => import("./testing/fake-screen"));

const press = (key) => scrollKeys.find(({ keys }) => keys.includes(key)).run();
const setCommands = (...statuses) =>
  useConnectionStore.setState({
    commands: statuses.map((status, id) => ({ id: String(id), shown: "look", status })),
  });

it("shows a command where its echo will stand, and marks it only on a slow link", () => {
  const { bus, seen } = openPane();
  bus.emit("prompt", { text: "hp> " });
  setCommands("pending");
  expect(seen()).toEqual(["hp> look"]);
  vi.advanceTimersByTime(400);
  expect(seen()).toEqual(["hp> look  (sending…)"]);
  bus.emit("text", { text: "hp> ", channel: "prompt" });
  bus.emit("prompt", { text: "" });
  bus.emit("ack", { echo: "look" });
  setCommands();
  expect(seen()).toEqual(["hp> look"]);
});

it("keeps a confirmed command in place until its echo has passed the triggers", () => {
  const { bus, seen } = openPane();
  let pass;
  const stop = transcript.setProcessor((lines, commit) => (pass = () => commit(lines)));
  setCommands("pending");
  bus.emit("ack", { echo: "look" });
  setCommands();
  stop();
  expect(seen()).toEqual(["› look"]);
  pass();
  expect(seen()).toEqual(["› look"]);
});

it("counts the commands that it has no room for, and leaves failed ones to their own list", () => {
  const { seen } = openPane();
  setCommands("failed", "unknown", ...Array(7).fill("queued"));
  expect(seen().slice(-2)).toEqual(["› look  (queued)", "› and 3 more"]);
});

it("holds still while scrolled back, even when the lines leave the transcript", () => {
  const { print, seen } = openPane();
  setSetting(scrollbackLimit, 100);
  print(...numbers(1, 20));
  seen();
  press("PageUp");
  expect(seen()).toEqual(numbers(14, 17));
  print(...numbers(21, 300));
  expect(seen()).toEqual(numbers(14, 17));
  expect(useViewStore.getState()).toMatchObject({ scrolledBack: true, unseen: 280 });
  press("Alt+PageUp");
  expect(seen()).toEqual(numbers(201, 204));
  for (let page = 0; page < 32; page++) press("PageDown");
  print("301");
  expect(seen()).toEqual(numbers(298, 301));
});

it("keeps the reader's place through a resize, and tells the game the last size", () => {
  const { pane, screen, print, seen } = openPane();
  const connection = { setTerminal: vi.fn() };
  reportSize(pane, connection);
  print("alpha bravo charlie delta echo foxtrot golf hotel", ...numbers(1, 9));
  pane.scrollTo({ id: pane.lines.at(0).id, offset: 40 });
  expect(seen()[0]).toBe("foxtrot golf hotel");
  for (screen.columns of [20, 13]) screen.changed.emit();
  expect(seen()[0]).toBe("golf hotel");
  vi.runAllTimers();
  expect(connection.setTerminal.mock.calls.map(([{ cols }]) => cols)).toEqual([30, 13]);
});

it("paints tabs, dim text, links, matches and timestamps", () => {
  const { screen, print, seen } = openPane();
  useMarksStore.setState({ find: createFinder("B") });
  print("a\tb", "\x1b[2;5mdim\x1b[0m", "http://x.io");
  seen();
  expect(screen.painted).toEqual([
    "a       \x1b[43mb\x1b[0m",
    "\x1b[90mdim\x1b[0m",
    "\x1b[4mhttp://x.io\x1b[0m",
  ]);
  setSetting(showTimestamps, true);
  print("this one is too long for a row");
  expect(seen().slice(-2).join("\n")).toMatch(
    /^\d\d:\d\d:\d\d this one is too long\n {9}for a row$/,
  );
});

it("moves a wide table sideways on a touch screen, or wraps it when told to", () => {
  const { pane, print, seen } = openPane({ touch: true });
  const row = "one       two       three     four      five";
  print(row, row);
  expect(seen()[0]).toBe("one       two       three    »");
  pane.panBy(99);
  expect(seen()[0]).toBe("«     three     four      five");
  setSetting(reflowProse, false);
  expect(seen()[1]).toBe("four      five");
});
