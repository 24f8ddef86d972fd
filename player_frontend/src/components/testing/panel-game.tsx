import { act, cleanup, configure, render } from "@testing-library/react";
import { Profiler } from "react";
import { onTestFinished, vi } from "vitest";
import type { Connection } from "../../connection/connection";
import { useConnectionStore } from "../../connection/connection-store";
import { GMCPRouter } from "../../connection/gmcp-router";
import { arrivingNow, createMessageBus, type Arrival } from "../../connection/message-bus";
import { combine, type Teardown } from "../../lib/teardown";
import { useOpenDialog, closeDialog } from "../../registry/dialogs";
import { GameContextProvider, type Feature, type GameContext } from "../../registry/game-context";
import { panels } from "../../registry/panels";
import { slots } from "../../registry/slots";
import { connectActionsStore } from "../../stores/actions-store";
import { announcements } from "../../stores/announcements";
import { connectCharacterStore } from "../../stores/character-store";
import { connectChatStore } from "../../stores/chat-store";
import { connectDialogueStore } from "../../stores/dialogue-store";
import { connectInventoryStore } from "../../stores/inventory-store";
import { connectMapStore } from "../../stores/map-store";
import { connectMediaStore } from "../../stores/media-store";
import { connectQuestStore } from "../../stores/quest-store";
import { connectRoomStore } from "../../stores/room-store";
import { replaceSettings } from "../../stores/settings-store";
import { speakEnglish } from "../../testing/english";
import { Guarded } from "../guarded";

const STORES = [
  connectActionsStore,
  connectCharacterStore,
  connectChatStore,
  connectDialogueStore,
  connectInventoryStore,
  connectMapStore,
  connectMediaStore,
  connectQuestStore,
  connectRoomStore,
];

export const ACTIONS = {
  move: "go {direction}",
  open: "unlatch {direction}",
  look: "examine {target}",
  get: "take {target}",
  drop: "discard {target}",
  wear: "don {target}",
  remove: "doff {target}",
  use: "apply {target}",
  tell: "page {target}={text}",
  speak: "+{channel} {text}",
  join: "addcom {channel}",
  leave: "delcom {channel}",
  reply: "respond {text}",
  endDialogue: "farewell",
};

// A wait only catches a hang, however busy the machine.
configure({ asyncUtilTimeout: 30_000 });

await speakEnglish();

/** jsdom lays nothing out, so every element is told that it is this large. */
class FixedSizeObserver {
  constructor(private readonly callback: (entries: unknown[]) => void) {}
  observe(target: Element) {
    const [width, height] = [300, target.getAttribute("role") === "listitem" ? 20 : 280];
    const size = [{ inlineSize: width, blockSize: height }];
    this.callback([
      { target, contentRect: { width, height }, borderBoxSize: size, contentBoxSize: size },
    ]);
  }
  unobserve() {}
  disconnect() {}
}

function Page({ onRender }: { onRender: (id: string) => void }) {
  const { Content: Dialog } = useOpenDialog();
  return (
    <>
      {panels.useAll().map(({ id, title, Content }) => (
        <section key={id} aria-label={title()} data-region tabIndex={-1}>
          <Profiler id={id} onRender={onRender}>
            <Guarded>
              <Content />
            </Guarded>
          </Profiler>
        </section>
      ))}
      {slots.useAll().map(({ id, Content }) => (
        <Content key={id} />
      ))}
      {Dialog && <Dialog onClose={closeDialog} />}
    </>
  );
}

let characters = 0;

/** Real stores, router and features, with the test in the place of the server. */
export function playPanels(features: Feature[], { phone = false } = {}) {
  vi.stubGlobal("ResizeObserver", FixedSizeObserver);
  vi.stubGlobal("matchMedia", (query: string) =>
    Object.assign(new EventTarget(), { matches: query.includes("width >") !== phone }),
  );
  Element.prototype.scrollTo = () => {};
  Element.prototype.setPointerCapture = () => {};
  replaceSettings({});
  useConnectionStore.setState({ status: "connected" });

  const bus = createMessageBus();
  const router = new GMCPRouter(bus);
  const sent: string[] = [];
  const spoken: string[] = [];
  const renders: string[] = [];
  const sendPackage = vi.fn();
  const context = {
    bus,
    connection: {
      send: (text: string) => sent.push(text) > 0,
      sendPackage,
    } as unknown as Connection,
    game: { kind: "telnet", mediaOrigins: ["https://sounds.example"] },
    character: { id: `character-${characters++}` },
  } as GameContext;

  let seq = 0;
  /** Delivers packages as one batch. */
  const receive = (packages: Record<string, unknown>, arrival: Partial<Arrival> = {}) =>
    act(() =>
      router.dispatchBatch(
        Object.entries(packages).map(([name, data]) => ({ package: name, data })),
        { ...arrivingNow(), seq: ++seq, ...arrival },
      ),
    );

  let stop: Teardown;
  /** As on a page load: the replay comes before the features. */
  const load = (replay: () => void = () => {}) => {
    seq = 0;
    const stores = STORES.map((connect) => connect(bus));
    receive({ "Core.Actions": ACTIONS });
    replay();
    stop = combine(cleanup, ...features.map((feature) => feature.activate(context)), ...stores);
    render(
      <GameContextProvider value={context}>
        <Page onRender={(id) => renders.push(id)} />
      </GameContextProvider>,
    );
  };
  const reload = (replay?: () => void) => {
    stop();
    load(replay);
  };

  const stopListening = announcements.on((text, urgency) =>
    spoken.push(urgency === "urgent" ? `urgent: ${text}` : text),
  );
  onTestFinished(() => {
    stopListening();
    stop();
    vi.useRealTimers();
    vi.restoreAllMocks();
  });
  load();
  return { bus, receive, reload, sent, spoken, renders, sendPackage };
}

export function setHidden(hidden: boolean) {
  vi.spyOn(document, "hidden", "get").mockReturnValue(hidden);
  act(() => void document.dispatchEvent(new Event("visibilitychange")));
}
