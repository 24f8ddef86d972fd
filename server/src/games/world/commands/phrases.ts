/** Ways of putting a command that its first word does not give away. The first that fits wins. */
const PHRASES: readonly [pattern: RegExp, command: string][] = [
  [/^['"] ?/, "say "],
  [/^: ?/, "emote "],
  [/^put (?:on (.+)|(.+) on)$/i, "wear $1$2"],
  [/^put (?:down (.+)|(.+) down)$/i, "drop $1$2"],
  [/^take (?:off (.+)|(.+) off)$/i, "remove $1$2"],
  [/^pick (?:up (.+)|(.+) up)$/i, "get $1$2"],
  [/^get up$/i, "stand"],
  [/^(?:loot(?: .*)?|(?:get|take) all (?:from .+|corpse))$/i, "get all"],
  [/^(?:look|l|examine|x|read) (?:at )?(?:the )?price list$/i, "list"],
];

export function rephrase(line: string): string {
  const phrase = PHRASES.find(([pattern]) => pattern.test(line));
  return phrase ? line.replace(...phrase) : line;
}
