import { expect, it } from "vitest";
import { makeLines } from "./testing/make-lines";
import { indexOfLine, Transcript } from "./transcript";

const texts = (transcript) => transcript.lines().map(({ text }) => text);

it("keeps the latest lines, however they arrive", () => {
  const transcript = new Transcript(50);
  for (let number = 1; number <= 200; number++) {
    transcript.append(makeLines(String(number)));
    expect(transcript.at(0).text).toBe(String(Math.max(1, number - 49)));
    expect(transcript.at(-1)).toBeUndefined();
  }
  transcript.setLimit(2);
  expect(texts(transcript)).toEqual(["199", "200"]);
  expect(transcript.lines(9)).toHaveLength(2);
});

it("keeps fewer lines when they are huge", () => {
  const transcript = new Transcript(10_000);
  transcript.append(makeLines(...Array(200).fill("x".repeat(65_000))));
  expect(transcript.length).toBe(61);
});

it("finds a line by its id, or the next one when a processor has dropped it", () => {
  const transcript = new Transcript(10);
  transcript.setProcessor((lines, commit) => commit(lines.filter(({ text }) => text !== "gag")));
  transcript.append(makeLines("a", "gag", "c"));
  expect([1, 2, 3, 4].map((id) => indexOfLine(transcript, id))).toEqual([0, 1, 1, 2]);
});

it("drops what a slow processor brings from before a clear", () => {
  const transcript = new Transcript(10);
  const late = [];
  const stop = transcript.setProcessor((lines, commit) => late.push(() => commit(lines)));
  transcript.append(makeLines("old"));
  transcript.clear();
  transcript.append(makeLines("new"));
  late.forEach((commit) => commit());
  stop();
  transcript.append(makeLines("direct"));
  expect(texts(transcript)).toEqual(["new", "direct"]);
});
