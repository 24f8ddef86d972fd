// A character in a game, with the engine running and the test as the far end.
import i18next from "i18next";
import { afterEach, beforeAll, beforeEach, vi } from "vitest";
import { useConnectionStore } from "../../../connection/connection-store";
import { CommandQueue } from "../../../connection/command-queue";
import { arrivingNow, MessageBus } from "../../../connection/message-bus";
import { combine, type Teardown } from "../../../lib/teardown";
import type { GameContext } from "../../../registry/game-context";
import { submitInput } from "../../../registry/input";
import { listenForShortcuts } from "../../../registry/shortcuts";
import { connectChatStore } from "../../../stores/chat-store";
import { connectRoomStore } from "../../../stores/room-store";
import { replaceSettings } from "../../../stores/settings-store";
import { connectTranscriptStore, transcript } from "../../../stores/transcript-store";
import * as core from "../core";
import { EngineLoader } from "../engine-loader";
import "../import/read-import";
import * as feature from "../index";
import texts from "../locales/en.json";
import { saveGroups } from "../rules/groups";
import type { Group, Rule } from "../rules/schema";
import { group } from "./rules";
import "../engine/engine";

vi.mock("../matching/start-worker", async () => ({
  startWorker: (await import("./rules")).startInline,
}));

export const RESTORED = { ...arrivingNow(), origin: "restored", fresh: false } as const;
export let context: GameContext;
export let sent: string[];
export let queue: CommandQueue;
export let leave: Teardown;

export const pass = (ms = 0) => vi.advanceTimersByTimeAsync(ms);
export const shown = () => transcript.lines().map(({ text }) => text);
export const press = (code: string, init: KeyboardEventInit = {}) => {
  window.dispatchEvent(new KeyboardEvent("keydown", { code, key: code.slice(-1), ...init }));
  return pass();
};
export const say = (text: string, arrival = arrivingNow()) => (
  context.bus.emit("text", { text }, arrival),
  pass()
);
export const preview = (text: string) => (context.bus.emit("prompt", { text }), pass());
export const type = (text: string) => (submitInput(context.connection, text), pass());

export function enter(rules: Rule[], others: Group[] = [], automation = true) {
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

/** Each test gets a fake clock and empty settings, and leaves the game that it entered. */
export function setUpEngineTests(): void {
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
}
