import { toPlainLine, type Channel, type ChannelText } from "@maid/shared/protocol";
import { nameKey } from "../../../name-key";
import { definedOrFirst } from "../pack/pack";
import { render, type Text } from "../view/text";
import { CROWD, Refusal, show } from "./notify";
import type { Actor } from "./state";

/** The channels that a player may leave. */
export const OPTIONAL_CHANNELS = ["guild", "ooc"];

/** With more players than this in a room, a voice no longer carries to them all. */
export const CRUSH = 100;

const AIRTIME = {
  own: { msPerListener: 4, burstMs: 10_000 },
  shared: { msPerListener: 0.4, burstMs: 1000 },
};

const BIDI_CONTROLS = /[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]/g;

/** Without the runs of blanks or changes of direction that could pass for another's line. */
export function tidyWords(text: string): string {
  return toPlainLine(text)
    .replace(BIDI_CONTROLS, "")
    .replace(
      /[\s\u115f\u1160\u200b\u2800\u3164\uffa0][\s\u2800\p{Default_Ignorable_Code_Point}]*/gu,
      " ",
    )
    .trim();
}

/** Each class is a guild. */
export function guildOf({ world, character }: Actor): string {
  return definedOrFirst(world.pack.classes, character.class).id;
}

export function channelsOf({ character: { leftChannels } }: Actor): Channel[] {
  return [
    ["say", "Say"],
    ["tell", "Tell"],
    ["guild", "Guild"],
    ["ooc", "OOC"],
  ].map(([id = "", name = ""]) => ({ id, name, type: id, joined: !leftChannels.has(id) }));
}

export function ignores(listener: Actor, speaker: Actor): boolean {
  const { ignored } = listener.character;
  return ignored.size > 0 && ignored.has(nameKey(speaker.name));
}

function mustHaveVoice(speaker: Actor): void {
  if (speaker.muted) throw new Refusal("An admin has muted you, so no one can hear you.");
}

/** Everyone in the room or, in a crush, those who came just before and after the speaker. */
export function earshot(speaker: Actor): Iterable<Actor> {
  const { actors, present } = speaker.place;
  if (actors.length <= CRUSH) return actors;
  const from = Math.max(0, actors.indexOf(speaker) - CROWD);
  const nearest = actors.slice(from, from + 2 * CROWD + 1);
  return present.size <= CRUSH ? new Set([...present, ...nearest]) : nearest;
}

/** Paces a channel by the size of its audience, so that a small game never notices. */
export function spendAirtime(speaker: Actor, channel: string, audience: number): void {
  mustHaveVoice(speaker);
  const { world } = speaker;
  const now = world.now();
  const key = `:${channel}`;
  const own = Math.max(speaker.readyAt.get(key) ?? -Infinity, now - AIRTIME.own.burstMs);
  const shared = Math.max(world.readyAt.get(key) ?? -Infinity, now - AIRTIME.shared.burstMs);
  if (own > now || shared > now) throw new Refusal("That channel is busy. Try again in a moment.");
  speaker.readyAt.set(key, own + audience * AIRTIME.own.msPerListener);
  world.readyAt.set(key, shared + audience * AIRTIME.shared.msPerListener);
}

export interface Speech {
  channel: string;
  words: string;
  recipient?: string;
  /** The line that the speaker sees, and the line that the rest do. */
  own: Text;
  heard: Text;
}

export function speak(speaker: Actor, listeners: Iterable<Actor>, speech: Speech): void {
  mustHaveVoice(speaker);
  const { channel, words, recipient } = speech;
  const message: ChannelText = {
    channel,
    sender: speaker.name,
    text: words,
    timestamp: speaker.world.timeOfDay?.() ?? speaker.world.now(),
    ...(recipient && { recipient }),
  };
  const json = JSON.stringify(message);
  show(speaker, speech.own, "chat");
  speaker.output.gmcp("Comm.Channel.Text", message, json);
  const { text } = render(speech.heard);
  for (const listener of listeners) {
    if (listener === speaker || ignores(listener, speaker)) continue;
    if (listener.character.leftChannels.has(channel)) continue;
    listener.output.text(text, "chat");
    listener.output.gmcp("Comm.Channel.Text", message, json);
  }
}
