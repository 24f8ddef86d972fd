import { beforeEach, expect, it } from "vitest";
import { MessageBus } from "../connection/message-bus";
import { connectTranscriptStore, setPromptProcessor } from "./transcript-store";
import { transcript, usePromptStore } from "./transcript-store";

const bus = new MessageBus();
beforeEach(() => connectTranscriptStore(bus));

it("makes each line stand alone, with its colour and its links", () => {
  bus.emit("text", { text: "\x1b[31mgo\nnorth", links: [{ start: 1, end: 5, command: "n" }] });
  expect(transcript.lines()).toMatchObject([
    { text: "go", links: [{ start: 1, end: 2 }] },
    { text: "north", styled: "\x1b[31mnorth", links: [{ start: 0, end: 2 }] },
  ]);
});

it("lets no escape but SGR through", () => {
  bus.emit("text", { text: "\x1b]52;c;eA==\x07\x1b[2J\x9b\r\x1b[1mok" });
  expect(transcript.at(0).styled.match(/[^ -~].../g)).toEqual(["\x1b[1m"]);
});

it("marks the part of a line that was shown as a prompt", () => {
  bus.emit("prompt", { text: "str" });
  bus.emit("prompt", { text: "" });
  bus.emit("text", { text: "street\nstrand" });
  expect(transcript.lines().map(({ previewed }) => previewed)).toEqual(["str", undefined]);
});

it("adds echoes and notices, and nothing for masked input", () => {
  bus.emit("ack", {});
  bus.emit("ack", { echo: "" });
  bus.emit("system", { text: "Soon", level: "warning" });
  bus.emit("error", { text: "No" });
  expect(transcript.lines().map(({ kind }) => kind)).toEqual(["echo", "warning", "error"]);
});

it.each(["QUIT", "GAME_FULL"])("leaves %s to the banner, so that it is said once", (code) => {
  bus.emit("error", { text: "Goodbye", code });
  expect(transcript.length).toBe(0);
});

it.each([
  ["new", 1],
  ["attached", 0],
])("clears the prompt when the session is %s, and keeps %i lines", (outcome, kept) => {
  bus.emit("text", { text: "old" });
  bus.emit("prompt", { text: ">" });
  bus.emit("reset", { outcome });
  expect(usePromptStore.getState().prompt).toBeUndefined();
  expect(transcript.length).toBe(kept);
});

it("shows a prompt as its processor has changed it", () => {
  const stop = setPromptProcessor((prompt, commit) => commit({ ...prompt, text: "changed" }));
  bus.emit("prompt", { text: ">" });
  stop();
  expect(usePromptStore.getState().prompt.text).toBe("changed");
});
