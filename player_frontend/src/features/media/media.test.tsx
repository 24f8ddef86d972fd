import { act, fireEvent, screen, waitFor } from "@testing-library/react";
import { beforeEach, expect, it, vi } from "vitest";
import { playPanels } from "../../components/testing/panel-game";
import { useConnectionStore } from "../../connection/connection-store";
import * as media from ".";
import { mediaUrl } from "./media-url";

const BASE = "https://sounds.example/game/";
let audios: FakeAudio[];
let autoplayAllowed: boolean;

/** jsdom plays nothing. */
class FakeAudio extends EventTarget {
  volume = 1;
  muted = false;
  currentTime = 0;
  duration = 10;
  paused = true;
  plays = 0;
  constructor(readonly src: string) {
    super();
    audios.push(this);
  }
  async play() {
    if (!autoplayAllowed) throw new DOMException("No gesture yet", "NotAllowedError");
    this.paused = false;
    this.plays++;
  }
  pause() {
    this.paused = true;
  }
}

beforeEach(() => {
  audios = [];
  autoplayAllowed = true;
  vi.stubGlobal("Audio", FakeAudio);
});

const playing = () =>
  audios.filter(({ paused }) => !paused).map(({ src }) => src.replace(BASE, ""));
const play = (name: string, rest = {}) => ({ "Client.Media.Play": { name, url: BASE, ...rest } });
const stop = (filter: object) => ({ "Client.Media.Stop": filter });
const music = { type: "music" };

it.each([
  [{ name: "a.mp3", url: "https://sounds.example/game" }, `${BASE}a.mp3`],
  [{ name: `${BASE}a.mp3` }, `${BASE}a.mp3`],
  [{ name: "a.mp3" }, undefined],
  [{ name: "a.mp3", url: "http://sounds.example/" }, undefined],
  [{ name: "a.mp3", url: "https://sounds.example.other.example/" }, undefined],
  [
    { name: "@other.example/a.mp3", url: "https://sounds.example" },
    "https://sounds.example/@other.example/a.mp3",
  ],
  [{ name: "https://other.example/a.mp3", url: BASE }, undefined],
  [{ name: "blob:https://sounds.example/1" }, undefined],
])("finds %j at %s", (file, expected) => {
  expect(mediaUrl(file, ["https://sounds.example"])).toBe(expected);
});

it.each([
  ["sounds overlap", [play("a"), play("b")], ["a", "b"]],
  ["music replaces music", [play("a", music), play("hit"), play("b", music)], ["hit", "b"]],
  ["the same music carries on", [play("a", music), play("hit"), play("a", music)], ["a", "hit"]],
  ["a key replaces its like", [play("a", { key: "k" }), play("b", { key: "k" })], ["b"]],
  [
    "priority wins",
    [play("a", { priority: 1 }), play("b", { priority: 9 }), play("c", { priority: 5 })],
    ["b"],
  ],
  ["a stop picks by its fields", [play("a"), play("b", music), stop({ type: "sound" })], ["b"]],
  ["an empty stop stops all", [play("a"), play("b", music), stop({})], []],
  ["a flood is bounded", [..."abcdefghij"].map((name) => play(name)), [..."cdefghij"]],
])("mixes so that %s", (_case, requests, expected) => {
  const game = playPanels([media]);
  for (const request of requests) game.receive(request);
  expect(playing()).toEqual(expected);
});

it("plays what came before its code did, but nothing that is not fresh", () => {
  const game = playPanels([media]);
  game.reload(() => {
    game.receive(
      { "Client.Media.Default": { url: BASE }, ...play("old", { caption: "Old" }) },
      { fresh: false },
    );
    game.receive({ "Client.Media.Play": { name: "new", caption: "A bell tolls" } });
  });
  expect(playing()).toEqual(["new"]);
  expect(game.spoken).toEqual(["A bell tolls"]);
});

it("follows the volume and the mute button, and fetches no sound while muted", () => {
  const game = playPanels([media]);
  game.receive(play("theme", { ...music, volume: 50 }));
  fireEvent.change(screen.getByRole("slider", { name: "Volume" }), { target: { value: "40" } });
  expect(audios[0]?.volume).toBeCloseTo(0.2);
  fireEvent.click(screen.getByRole("button", { name: "Mute sound" }));
  game.receive(play("hit"));
  expect(audios.map(({ muted }) => muted)).toEqual([true]);
});

it("plays on through a break in the link, and falls silent when the session ends", () => {
  playPanels([media]).receive(play("theme", { ...music, loops: -1 }));
  useConnectionStore.setState({ status: "reconnecting" });
  expect(playing()).toEqual(["theme"]);
  useConnectionStore.setState({ status: "disconnected" });
  expect(playing()).toEqual([]);
});

it("fades in, and loops between its start and its finish as often as it is told", () => {
  vi.useFakeTimers();
  playPanels([media]).receive(
    play("a", { volume: 100, loops: 2, start: 1000, finish: 5000, fadein: 2000 }),
  );
  const audio = audios[0]!;
  const reach = (seconds: number) => {
    audio.currentTime = seconds;
    act(() => void vi.advanceTimersByTime(50));
  };
  reach(2);
  expect(audio.volume).toBeCloseTo(0.35);
  reach(5);
  expect([audio.plays, audio.currentTime, audio.paused]).toEqual([2, 1, false]);
  reach(5);
  expect([audio.plays, audio.paused]).toEqual([2, true]);
});

it("starts music that the browser refused at the next key press, but not a stale sound", async () => {
  const game = playPanels([media]);
  autoplayAllowed = false;
  game.receive(play("theme", music));
  game.receive(play("hit"));
  autoplayAllowed = true;
  await waitFor(() => {
    fireEvent.keyDown(window);
    expect(playing()).toEqual(["theme"]);
  });
});
