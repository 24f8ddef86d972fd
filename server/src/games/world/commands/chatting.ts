import { nameKey } from "../../../name-key";
import {
  CRUSH,
  earshot,
  guildOf,
  ignores,
  OPTIONAL_CHANNELS,
  speak,
  spendAirtime,
  type Speech,
} from "../engine/chat";
import { changed, Refusal, show } from "../engine/notify";
import { isPresent, type Actor } from "../engine/state";
import { playerName } from "../view/names";
import { npcsNear } from "../view/room";
import { link, styled, t, type Text } from "../view/text";
import type { Command } from "./command";
import { answer } from "./conversing";
import { findNpc, findPlayer, findPlayerHere, quoted, refuse, splitWord } from "./targets";

const MOST_IGNORED = 100;

function speakInRoom(actor: Actor, speech: Omit<Speech, "channel">): void {
  speak(actor, earshot(actor), { ...speech, channel: "say" });
  if (actor.place.present.size > CRUSH) show(actor, "In this crush, only those nearest notice.");
}

function say(actor: Actor, words: string): void {
  speakInRoom(actor, {
    words,
    own: t`You say, "${words}"`,
    heard: t`${playerName(actor)} says, "${words}"`,
  });
  if (actor.place.present.size > 1) return;
  const spoken = words.toLowerCase().split(/[ ,.?!]+/);
  const npc =
    npcsNear(actor).find(({ name }) => spoken.includes(name.toLowerCase())) ??
    actor.conversation?.npc;
  if (!npc) return;
  const asking = link(`ask ${npc.id} ${words}`, `ask ${npc.id}`);
  show(actor, t`That is for other players to hear. For an answer, ${asking}.`);
}

function emote(actor: Actor, action: string): void {
  const line = t`${playerName(actor)} ${action}`;
  speakInRoom(actor, { words: `*${action}*`, own: line, heard: line });
}

/** Emotes of one word, each with the word that leads to whom it is meant for. */
export const GESTURES: ReadonlyMap<string, string> = new Map([
  ["bow", "to"],
  ["cheer", "for"],
  ["dance", "with"],
  ["grin", "at"],
  ["laugh", "with"],
  ["nod", "to"],
  ["shrug", "at"],
  ["sigh", "at"],
  ["smile", "at"],
  ["wave", "to"],
]);

export function gesture(actor: Actor, verb: string, rest: string): void {
  const whom = rest.replace(/^(at|to|with|for) /i, "");
  if (!whom) return emote(actor, `${verb}s.`);
  const { name } =
    findPlayerHere(actor, whom) ??
    findNpc(actor, whom) ??
    refuse(`There is no one called ${quoted(whom)} here.`);
  emote(actor, `${verb}s ${GESTURES.get(verb)} ${name}.`);
}

function tell(actor: Actor, name: string, words: string): void {
  const other = findPlayer(actor, name);
  const npc = other ? undefined : findNpc(actor, name);
  if (npc) throw new Refusal(t`Tells are for players. Try ${link(`talk ${npc.id}`)}.`);
  if (!other) throw new Refusal(t`No one called ${quoted(name)} is playing. See ${link("who")}.`);
  if (!words) refuse(`Tell ${other.name} what?`);
  speak(actor, [other], {
    channel: "tell",
    words,
    recipient: other.name,
    own: t`You tell ${playerName(other)}, "${words}"`,
    heard: t`${playerName(actor)} tells you, "${words}"`,
  });
  if (!ignores(other, actor)) other.replyTo = actor.name;
  if (!isPresent(other)) show(actor, `${other.name} is away, and will see it on coming back.`);
}

function broadcast(actor: Actor, channel: string, listeners: Actor[], words: string): void {
  if (actor.character.leftChannels.has(channel)) {
    throw new Refusal(t`You have left that channel. Try ${link(`join ${channel}`)}.`);
  }
  spendAirtime(actor, channel, listeners.length);
  const line: Text = t`${styled("channel", `[${channel}]`)} ${playerName(actor)}: ${words}`;
  speak(actor, listeners, { channel, words, own: line, heard: line });
}

function setJoined(actor: Actor, typed: string, joined: boolean): void {
  const channel = typed.toLowerCase();
  if (!OPTIONAL_CHANNELS.includes(channel)) {
    refuse(`The channels that you can join and leave are ${OPTIONAL_CHANNELS.join(" and ")}.`);
  }
  if (joined) actor.character.leftChannels.delete(channel);
  else actor.character.leftChannels.add(channel);
  changed(actor, "channels");
  show(actor, `You ${joined ? "join" : "leave"} the ${channel} channel.`);
}

function ignore(actor: Actor, name: string): void {
  const { ignored } = actor.character;
  if (!name) return show(actor, `You are ignoring ${[...ignored].join(", ") || "no one"}.`);
  const other = findPlayer(actor, name) ?? refuse(`No one called ${quoted(name)} is playing.`);
  if (other === actor) refuse("Many have tried.");
  if (ignored.size >= MOST_IGNORED) refuse(`You can ignore at most ${MOST_IGNORED} players.`);
  ignored.add(nameKey(other.name));
  changed(actor);
  show(actor, t`You are ignoring ${other.name}, until you ${link(`unignore ${other.name}`)}.`);
}

export const chattingCommands: Command[] = [
  {
    name: "say",
    group: "Talking",
    takes: "WORDS",
    help: "Speaks to the players in the room. A leading ' does the same.",
    run: say,
  },
  {
    name: "emote",
    aliases: ["me", "pose"],
    group: "Talking",
    takes: "ACTION",
    help: `Shows the room what you do, as in emote yawns. A leading : does the same. These need no emote: ${[...GESTURES.keys()].join(", ")}.`,
    run: emote,
  },
  {
    name: "tell",
    aliases: ["t", "whisper"],
    group: "Talking",
    takes: "PLAYER WORDS",
    help: "Speaks to one player, wherever they are.",
    run: (actor, rest) => tell(actor, ...splitWord(rest)),
  },
  {
    name: "reply",
    aliases: ["r"],
    group: "Talking",
    takes: "WORDS",
    help: "Answers whoever last spoke to you, by a tell or in conversation.",
    run: (actor, words) =>
      actor.replyTo ? tell(actor, actor.replyTo, words) : answer(actor, words),
  },
  {
    name: "ooc",
    aliases: ["chat", "gossip", "shout", "yell"],
    group: "Talking",
    takes: "WORDS",
    help: "Speaks to everyone, out of character.",
    run: (actor, words) => broadcast(actor, "ooc", [...actor.world.actors.values()], words),
  },
  {
    name: "guild",
    group: "Talking",
    takes: "WORDS",
    help: "Speaks to everyone of your class.",
    run(actor: Actor, words: string): void {
      const guild = guildOf(actor);
      const members = [...actor.world.actors.values()].filter((other) => guildOf(other) === guild);
      broadcast(actor, "guild", members, words);
    },
  },
  {
    name: "join",
    group: "Talking",
    takes: "CHANNEL",
    help: "Listens to guild or ooc again.",
    run: (actor, channel) => setJoined(actor, channel, true),
  },
  {
    name: "leave",
    group: "Talking",
    takes: "CHANNEL",
    help: "Stops listening to guild or ooc.",
    run: (actor, channel) => setJoined(actor, channel, false),
  },
  {
    name: "ignore",
    group: "Talking",
    takes: "[PLAYER]",
    help: "Silences a player for you, and declines their gifts. Alone, it lists those you ignore.",
    run: ignore,
  },
  {
    name: "unignore",
    group: "Talking",
    takes: "PLAYER",
    help: "Hears a player again.",
    run(actor: Actor, name: string): void {
      if (!actor.character.ignored.delete(nameKey(name)))
        refuse(`You are not ignoring ${quoted(name)}.`);
      changed(actor);
      show(actor, `You can hear ${name} again.`);
    },
  },
];
