import type { Channel, ChannelText } from "@maid/shared/protocol";
import { create } from "zustand";
import { arrivingNow, type Arrival, type MessageBus } from "../connection/message-bus";
import { combine, type Teardown } from "../lib/teardown";

export interface ChatMessage extends ChannelText {
  /** Rises with each message, across channels. */
  id: number;
  /** When it was said, by this device's clock. */
  time: number;
  /** The same after a reload, unlike the id. Messages that came together may share one. */
  mark: string;
  /** A trigger put it here; the game did not say it on this channel. */
  copied?: true;
}

export interface ChatState {
  /** Those that the game lists. A channel may also be known by its messages alone. */
  channels: readonly Channel[];
  /** By channel id or a trigger's tab name, oldest first. */
  messages: ReadonlyMap<string, readonly ChatMessage[]>;
}

/** For each channel, so that a busy one never pushes out a tell. */
export const MESSAGES_KEPT = 2000;
/** A game that invents a channel for each message must not fill the page's memory. */
export const CHANNELS_KEPT = 100;

/** Holds what the server itself says, such as an admin's broadcast. */
export const SYSTEM_CHANNEL = "system";

export const useChatStore = create<ChatState>(() => ({ channels: [], messages: new Map() }));

let nextId = 1;

function addMessage(message: Omit<ChatMessage, "id">): void {
  const messages = new Map(useChatStore.getState().messages);
  const earlier = messages.get(message.channel) ?? [];
  messages.set(message.channel, [
    ...earlier.slice(1 - MESSAGES_KEPT),
    { ...message, id: nextId++ },
  ]);
  if (messages.size > CHANNELS_KEPT) {
    const lastId = (channel: string): number => messages.get(channel)?.at(-1)?.id ?? 0;
    messages.delete([...messages.keys()].reduce((a, b) => (lastId(a) < lastId(b) ? a : b)));
  }
  useChatStore.setState({ messages });
}

/** Copies a line, which may hold SGR, to the tab of that name. A new name makes a new tab. */
export function copyToChatTab(
  tab: string,
  text: string,
  { time, seq }: Pick<Arrival, "time" | "seq"> = arrivingNow(),
): void {
  const wanted = tab.toLowerCase();
  const listed = useChatStore
    .getState()
    .channels.find(({ id, name }) => id.toLowerCase() === wanted || name.toLowerCase() === wanted);
  const mark = String(seq || time);
  addMessage({ channel: listed?.id ?? tab, text, timestamp: time, time, mark, copied: true });
}

export function connectChatStore(bus: MessageBus): Teardown {
  return combine(
    bus.on("gmcp:Comm.Channel.List", ({ channels }) => useChatStore.setState({ channels })),
    bus.on("gmcp:Comm.Channel.Text", (said, { time, seq }) =>
      addMessage({ ...said, time, mark: `${seq}:${said.timestamp}` }),
    ),
    bus.on("system", ({ text }, { time, seq }) =>
      addMessage({ channel: SYSTEM_CHANNEL, text, timestamp: time, time, mark: String(seq) }),
    ),
    // Like the transcript, what was said outlives its session, unless a replay is about to repeat it.
    // The channels stay until they are listed again, or another tab would open and count as read.
    bus.on("reset", ({ outcome }) => {
      if (outcome === "attached") useChatStore.setState({ messages: new Map() });
    }),
    () => useChatStore.setState(useChatStore.getInitialState()),
  );
}
