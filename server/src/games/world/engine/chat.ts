import { toPlainLine, type Channel, type ChannelText } from "@maid/shared/protocol";
import { definedOrFirst } from "../pack/pack";
import { render, type Text } from "../view/text";
import { Refusal, send, show } from "./notify";
import { foldName, type Actor } from "./state";

/** The channels that a player may leave. */
export const OPTIONAL_CHANNELS = ["guild", "ooc"];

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
  return ignored.size > 0 && ignored.has(foldName(speaker.name));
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
  if (speaker.muted) throw new Refusal("A moderator has muted you, so no one can hear you.");
  const { channel, words, recipient } = speech;
  const message: ChannelText = {
    channel,
    sender: speaker.name,
    text: words,
    timestamp: Math.floor(speaker.world.now()),
    ...(recipient && { recipient }),
  };
  show(speaker, speech.own, "chat");
  send(speaker, "Comm.Channel.Text", message);
  const { text } = render(speech.heard);
  for (const listener of listeners) {
    if (listener === speaker || ignores(listener, speaker)) continue;
    if (listener.character.leftChannels.has(channel)) continue;
    listener.output.text(text, "chat");
    send(listener, "Comm.Channel.Text", message);
  }
}
