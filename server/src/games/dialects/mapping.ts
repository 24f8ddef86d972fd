import { asList, Fields, foldKey, isRecord } from "./fields";
import { FIGURES } from "./readers/vitals";

const ENTITY_KEYS = ["id", "name", "keyword", "shortDesc", "icon"];

/** The packages that an operator can map onto, with the keys of each, or of each entry of a list. */
export const MAPPING_TARGETS = {
  "Char.Vitals": { keys: FIGURES },
  "Char.Info": { keys: ["name", "class", "race"] },
  "Char.Status": { list: "effects", keys: ["id", "name", "duration", "positive", "stacks"] },
  "Char.Items.List": {
    list: "items",
    keys: ["id", "name", "keyword", "quantity", "weight", "type", "slot", "equipped"],
  },
  "Room.Info": {
    keys: ["id", "name", "description", "area", "x", "y", "z", "exits", "environment"],
  },
  "Room.Players": { list: "players", keys: ENTITY_KEYS },
  "Room.NPCs": { list: "npcs", keys: ENTITY_KEYS },
  "Room.Items": { list: "items", keys: ENTITY_KEYS },
  "Comm.Channel.Text": { keys: ["channel", "sender", "recipient", "text"] },
} satisfies Record<string, { list?: string; keys: readonly string[] }>;
export type MappingTarget = keyof typeof MAPPING_TARGETS;

/** An operator's account of one of the game's packages. Paths are keys joined by dots. */
export interface Mapping {
  to: MappingTarget;
  /** The path to the list, when the body is not the list itself. */
  list?: string;
  /** For each key of ours, the path to the game's value. */
  keys?: Readonly<Partial<Record<string, string>>>;
}

function follow(data: unknown, path: string): unknown {
  return path
    .split(".")
    .reduce(
      (value, key) =>
        Array.isArray(value) ? value[Number(key)] : new Fields(value).get(foldKey(key)),
      data,
    );
}

/** Keys that the mapping does not mention stay, for their common spellings to be read as usual. */
function rename(data: unknown, { keys = {} }: Mapping): unknown {
  const paths = Object.entries(keys).flatMap(([key, path]) => (path ? [{ key, path }] : []));
  if (paths.length === 0) return data;
  const taken = new Set(paths.flatMap(({ key, path }) => [foldKey(key), foldKey(path)]));
  // A room's number would otherwise win over the id that the operator chose.
  if (keys.id) taken.add("num").add("vnum");
  const kept = Object.entries(isRecord(data) ? data : {}).filter(
    ([key]) => !taken.has(foldKey(key)),
  );
  return Object.fromEntries([...kept, ...paths.map(({ key, path }) => [key, follow(data, path)])]);
}

/** The body as the common reader of `mapping.to` takes it. */
export function applyMapping(data: unknown, mapping: Mapping): unknown {
  const target = MAPPING_TARGETS[mapping.to];
  if (!("list" in target)) {
    // All of MSDP is one package, so most of its messages have nothing for a given mapping.
    const paths = Object.values(mapping.keys ?? {});
    const applies =
      paths.length === 0 || paths.some((path) => follow(data, path ?? "") !== undefined);
    return applies || mapping.to === "Char.Vitals" ? rename(data, mapping) : undefined;
  }
  const path = mapping.list ?? (Array.isArray(data) ? undefined : target.list);
  const entries = path === undefined ? data : follow(data, path);
  if (entries === undefined) return undefined;
  return { [target.list]: asList(entries).map((entry) => rename(entry, mapping)) };
}
