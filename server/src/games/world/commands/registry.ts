import { show } from "../engine/notify";
import type { Actor } from "../engine/state";
import { join, lines, link, prose, styled, t, type Text } from "../view/text";
import { chattingCommands } from "./chatting";
import { GROUPS, type Command } from "./command";
import { conversingCommands } from "./conversing";
import { craftingCommands } from "./crafting";
import { equipmentCommands } from "./equipment";
import { fightingCommands } from "./fighting";
import { lookingCommands } from "./looking";
import { movingCommands } from "./moving";
import { selfCommands } from "./self";
import { quoted } from "./targets";
import { thingCommands } from "./things";
import { tradingCommands } from "./trading";

const helpCommand: Command = {
  name: "help",
  aliases: ["?", "commands"],
  group: "You",
  takes: "[TOPIC]",
  help: "Lists the commands, or explains one.",
  run: (actor, topic) =>
    show(actor, /^(me\W*)?$/i.test(topic) ? overview(actor) : explain(actor, topic.toLowerCase())),
};

/** An abbreviation means the first command here that it begins. */
export const COMMANDS: readonly Command[] = [
  ...lookingCommands,
  ...thingCommands,
  helpCommand,
  ...fightingCommands,
  ...conversingCommands,
  ...chattingCommands,
  ...selfCommands,
  ...equipmentCommands,
  ...tradingCommands,
  ...craftingCommands,
  ...movingCommands,
];

const BY_WORD = new Map(
  COMMANDS.flatMap((command) =>
    [command.name, ...(command.aliases ?? [])].map((word) => [word, command] as const),
  ),
);

export const COMMAND_WORDS: readonly string[] = [...BY_WORD.keys()];

export function findCommand(word: string): Command | undefined {
  return (
    BY_WORD.get(word) ??
    COMMANDS.find(({ name, inFull }) => !inFull && name.startsWith(word)) ??
    COMMANDS.find(({ aliases }) => aliases?.some((alias) => alias.startsWith(word)))
  );
}

export function usage({ name, takes, help }: Command): Text {
  return t`${styled("strong", takes ? `${name} ${takes}` : name)}: ${help}`;
}

function topicList(heading: string, topics: string[]): Text {
  const links = topics.map((topic) => link(`help ${topic}`, topic));
  return t`${styled("strong", `${heading}:`)} ${join(links, ", ")}`;
}

function overview({ world }: Actor): Text {
  const topics = [...world.pack.manifest.help.keys()];
  return lines(
    t`Type a direction to move, such as north or n. ${link("look")} shows where you are, and ${link("quests")} what to do next.`,
    ...GROUPS.map((group) =>
      topicList(
        group,
        COMMANDS.filter((command) => command.group === group).map(({ name }) => name),
      ),
    ),
    topics.length > 0 && topicList("Guides", topics),
    t`For more, name one, as in ${link("help look")}. The first few letters of a command will do.`,
  );
}

function explain(actor: Actor, topic: string): Text {
  const guide = actor.world.pack.manifest.help.get(topic);
  if (guide) return prose(guide);
  const command = findCommand(topic);
  if (!command) return lines(`There is no help on ${quoted(topic)}.`, overview(actor));
  return [usage(command), command.aliases ? ` Also: ${command.aliases.join(", ")}.` : ""];
}
