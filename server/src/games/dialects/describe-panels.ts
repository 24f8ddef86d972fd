import type { Finding } from "../game";
import type { MappingTarget } from "./mapping";
import type { Profile } from "./profile";
import type { Translator } from "./translator";

const PANELS = ["Character", "Room", "Map", "Inventory", "Quests", "Chat"];

const PANELS_OF: Record<MappingTarget, string[]> = {
  "Char.Vitals": ["Character"],
  "Char.Info": ["Character"],
  "Char.Status": ["Character"],
  "Char.Items.List": ["Inventory"],
  "Room.Info": ["Room", "Map"],
  "Room.Players": ["Room"],
  "Room.NPCs": ["Room"],
  "Room.Items": ["Room"],
  "Comm.Channel.Text": ["Chat"],
};

/** What a link's first moments say of the dialect, and so of the panels. */
export function describePanels(
  { dialect, known }: Translator,
  profile: Profile,
  hasPackages: boolean,
): Finding[] {
  const mappings = [...(profile.mappings?.values() ?? [])].flat();
  const filled = new Set([
    ...(hasPackages ? [...dialect.panels, ...mappings.flatMap(({ to }) => PANELS_OF[to])] : []),
    ...(known.figures || profile.patterns?.prompts.length ? ["Character"] : []),
    ...(known.room ? PANELS_OF["Room.Info"] : []),
    ...(profile.patterns?.chat.length ? ["Chat"] : []),
  ]);
  const working = PANELS.filter((panel) => filled.has(panel));
  // Only a game written to our own shapes has quests, and no mapping can supply them.
  const others = PANELS.filter((panel) => !filled.has(panel) && panel !== "Quests").join(", ");
  const prospect = hasPackages
    ? `The rest (${others}) depends on what the game sends after login. Map packages of its own in maid.yaml.`
    : "Character fills from a stock ROM or tbaMUD prompt; for other prompts and for Chat, give patterns in maid.yaml.";
  const sentences = [
    working.length > 0
      ? `The terminal works, and so will ${working.join(", ")}.`
      : "The terminal works.",
    ...(others ? [prospect] : []),
  ];
  return [
    describeDialect(dialect, profile, hasPackages),
    { level: working.length > 0 ? "good" : "note", topic: "Panels", text: sentences.join(" ") },
  ];
}

function describeDialect(
  dialect: Translator["dialect"],
  profile: Profile,
  hasPackages: boolean,
): Finding {
  const topic = "Dialect";
  if (!hasPackages)
    return { level: "note", topic, text: "None: the game offers neither GMCP nor MSDP." };
  if (profile.dialect)
    return { level: "good", topic, text: `${dialect.title}, as --dialect says.` };
  if (dialect.name !== "generic")
    return { level: "good", topic, text: `${dialect.title}, detected.` };
  const text =
    "Generic so far. Most games show their dialect only after login, where each link detects it.";
  return { level: "note", topic, text };
}
