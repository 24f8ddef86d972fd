import { virtual } from "@guidepup/virtual-screen-reader";
import { render, screen } from "@testing-library/react";
import { afterEach, beforeAll, expect, it, onTestFinished, vi } from "vitest";
import { createMessageBus } from "../../connection/message-bus";
import { announce, silenceRequests } from "../../stores/announcements";
import { connectChatStore } from "../../stores/chat-store";
import { replaceSettings } from "../../stores/settings-store";
import { connectTranscriptStore } from "../../stores/transcript-store";
import { speakEnglish } from "../../testing/english";
import { LiveRegions } from "./live-regions";

beforeAll(speakEnglish);
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

function play(settings = {}) {
  replaceSettings(settings);
  const bus = createMessageBus();
  onTestFinished(connectTranscriptStore(bus));
  onTestFinished(connectChatStore(bus));
  render(<LiveRegions />);
  const log = screen.getByRole("log", { name: "Game output" });
  const passages = async () => {
    await vi.advanceTimersByTimeAsync(200);
    return [...log.querySelectorAll("p")].map((passage) => passage.textContent);
  };
  return {
    bus,
    text: (text, channel = "main", arrival = undefined) =>
      bus.emit("text", { text, channel }, arrival),
    prompt: (text) => bus.emit("prompt", { text }),
    passages,
    said: async () => (await passages()).flatMap((passage) => passage.split("\n")),
  };
}

const numbered = (count) => Array.from({ length: count }, (_, index) => `line ${index}`);

it("has a screen reader say thirty lines and one more, each once, and interrupt only when urgent", async () => {
  const { text } = play();
  await virtual.start({ container: document.body });
  onTestFinished(() => virtual.stop());
  await virtual.clearSpokenPhraseLog();
  text(numbered(30).join("\n"));
  text("one more");
  announce("Health is low", "urgent");
  await expect
    .poll(() => virtual.spokenPhraseLog(), { timeout: 30_000 })
    .toEqual([`polite: ${[...numbered(30), "one more"].join(" ")}`, "assertive: Health is low"]);
});

it("never adds two elements close together, which Chromium would report in any order", async () => {
  vi.useFakeTimers();
  const { text, passages } = play();
  text("a\nb");
  for (const line of ["c", "d"]) {
    await vi.advanceTimersByTimeAsync(90);
    text(line);
  }
  expect(screen.getByRole("log").textContent).toBe("a\nb");
  expect(await passages()).toEqual(["a\nb", "c\nd"]);
});

it("skips commands, blanks, decoration, vitals, repeated prompts and restored scrollback", async () => {
  vi.useFakeTimers();
  const { bus, text, prompt, said } = play();
  text("seen before", "main", { time: Date.now(), seq: 1, origin: "restored", fresh: false });
  bus.emit("ack", { echo: "look" });
  text("look\n\n   \n-=-=-=-=-\noOoOoOoOo\n===== \x1b[1mHall\x1b[0m =====");
  for (const next of [
    "<20hp 100m 100mv> ",
    "24H 9M (news) > ",
    "23H 9M (news) > ",
    "Pay 5 gold? ",
    "Pay 9 gold? ",
  ]) {
    prompt(next);
    text(next, "prompt");
  }
  text("HP: 20 of 20");
  expect(await said()).toEqual([
    "Hall",
    "24H 9M (news) >",
    "Pay 5 gold?",
    "Pay 9 gold?",
    "HP: 20 of 20",
  ]);
});

it("says a question at once, and a line that lag cut in two only once and whole", async () => {
  vi.useFakeTimers();
  const { text, prompt, said } = play();
  prompt("Name: ");
  expect(await said()).toEqual(["Name:"]);
  text("Name: ", "prompt");
  prompt("str");
  vi.advanceTimersByTime(600);
  text("street");
  prompt("Press return");
  vi.advanceTimersByTime(5000);
  text("Press return to go on");
  expect(await said()).toEqual(["Name:", "street", "Press return", "to go on"]);
});

it("says how many lines wait after a flood, and after a long absence", async () => {
  vi.useFakeTimers();
  const { text, said } = play();
  text(numbered(1000).join("\n"));
  vi.advanceTimersByTime(20_000);
  text("a\nb", "main", { time: Date.now() - 120_000, seq: 1, origin: "missed", fresh: false });
  text("just missed", "main", {
    time: Date.now() - 10_000,
    seq: 2,
    origin: "missed",
    fresh: false,
  });
  vi.advanceTimersByTime(5000);
  expect((await said()).slice(299)).toEqual([
    "line 299",
    "700 more lines wait in review.",
    "just missed",
    "2 more lines wait in review.",
  ]);
});

it("keeps to the channels and filters that the player chose, in order", async () => {
  vi.useFakeTimers();
  const { bus, text, said } = play({
    "speech.unspokenChannels": ["ooc", "combat"],
    "speech.filters": "you*HUNGRY\n\n",
  });
  for (const channel of ["ooc", "say"]) {
    text(`Bo, on ${channel}: hi from ${channel}`, "chat");
    bus.emit("gmcp:Comm.Channel.Text", {
      channel,
      sender: "Bo",
      text: `hi from ${channel}`,
      timestamp: 0,
    });
  }
  text("You hit.", "combat");
  text("You are hungry.\nIt rains.");
  vi.advanceTimersByTime(1000);
  expect(await said()).toEqual(["Bo, on say: hi from say", "It rains."]);
});

it("summarises combat when asked to", async () => {
  vi.useFakeTimers();
  const { text, said } = play({ "speech.combatSummaries": true });
  text("You hit for 4.\nIt misses.\nYou hit for 6.\nIt misses.\nIt dies.", "combat");
  expect(await said()).toEqual([]);
  vi.advanceTimersByTime(4000);
  expect(await said()).toEqual([
    "You hit for 10. In all, over 2 times. It misses. 2 times. It dies.",
  ]);
});

it("speaks with the browser's voice, loses nothing to an interruption, and stops when told", () => {
  const spoken = [];
  vi.stubGlobal(
    "SpeechSynthesisUtterance",
    class {
      constructor(public text) {}
    },
  );
  vi.stubGlobal("speechSynthesis", {
    speak: (utterance) => spoken.push(utterance),
    cancel() {},
    getVoices: () => [],
  });
  const { text } = play({ "speech.browser": true, "speech.rate": 2 });
  text("one\ntwo\nthree");
  announce("Danger", "urgent");
  spoken.at(-1).onend();
  spoken.at(-1).onend();
  silenceRequests.emit();
  spoken.at(-1).onend();
  expect(spoken.map(({ text, rate }) => `${text} ${rate}`)).toEqual([
    "one 2",
    "Danger 2",
    "one 2",
    "two 2",
  ]);
  expect(screen.getByRole("log").getAttribute("aria-live")).toBe("off");
});
