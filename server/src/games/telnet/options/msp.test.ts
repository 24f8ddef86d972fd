import { expect, it } from "vitest";
import { sub, will } from "../testing/bytes";
import { TestLink } from "../testing/test-link";

const agreed = () => new TestLink().feed(will("MSP"));

it.each([
  ["!!SOUND(rain)", "Play", { name: "rain.wav", type: "sound", volume: 100 }],
  [
    "!!MUSIC(inn.mp3 V=30 L=-1 C=1 T=town U=https://a.example/m)",
    "Play",
    {
      name: "inn.mp3",
      type: "music",
      volume: 30,
      loops: -1,
      continue: true,
      tag: "town",
      url: "https://a.example/m/",
    },
  ],
  ["!!MUSIC(Off)", "Stop", { type: "music" }],
  ["!!SOUND(Off U=https://a.example/)", "Default", { url: "https://a.example/" }],
])("turns %s into Client.Media.%s, and into no line", (trigger, name, data) => {
  const games = [
    agreed().feed(`${trigger}\r\nhi\r\n`),
    agreed().feedBytewise(`${trigger}\r\nhi\r\n`),
    agreed().feed(sub("MSP", trigger), "hi\r\n"),
  ];
  for (const game of games) {
    expect(game.packages(`Client.Media.${name}`)).toEqual([data]);
    expect(game.lines).toEqual(["hi"]);
  }
});

it("plays a trigger in an unfinished line at once, and only once", () => {
  const game = agreed().feed("!!SOUND(a.wav)\x1b[1mhp> ");
  expect(game.shownPrompt).toBe("\x1b[1mhp> \x1b[0m");
  expect(game.type("look").packages("Client.Media.Play")).toHaveLength(1);
});

it("leaves the text alone in a game that has not offered MSP", () => {
  expect(new TestLink().feed("!!SOUND(a)\n").lines).toEqual(["!!SOUND(a)"]);
});
