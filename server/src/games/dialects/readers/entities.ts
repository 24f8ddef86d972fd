import type { Entity } from "@maid/shared/protocol";
import type { Reader } from "../dialect";
import { asList, asText, defined, Fields, isRecord } from "../fields";
import { keywordFor } from "../keyword";
import { isOfSaneSize, MAX_LIST_LENGTH, upsert, type EntityKind, type Model } from "../model";

export function toEntity(entry: unknown, kind: EntityKind, model: Model): Entity[] {
  const fields = new Fields(entry);
  const name = fields.text("name", "short") ?? asText(entry);
  if (name === undefined) return [];
  const id = fields.text("id");
  const actions = fields.get("actions");
  return [
    defined({
      id: id ?? name,
      name,
      keyword: fields.text("keyword") ?? guessKeyword(name, kind, model),
      shortDesc: fields.text("shortdesc", "fullname", "desc"),
      icon: fields.text("icon"),
      actions: Array.isArray(actions) ? actions.flatMap((one) => asText(one) ?? []) : undefined,
    }),
  ].filter(isOfSaneSize);
}

function guessKeyword(name: string, kind: EntityKind, { dialect }: Model): string | undefined {
  // A title may follow a player's name.
  if (kind === "players" && dialect.keyword !== "id") return name.split(/[\s,]/)[0];
  return keywordFor(name, dialect);
}

export function entitiesIn(kind: EntityKind, model: Model): Entity[] {
  return model.known.entities?.[kind] ?? [];
}

/** Two rats may share a name, but no two things an id. */
function withDistinctIds(entities: Entity[]): Entity[] {
  const counts = new Map<string, number>();
  return entities.map((entity) => {
    const count = (counts.get(entity.id) ?? 0) + 1;
    counts.set(entity.id, count);
    if (count === 1) return entity;
    return { ...entity, id: `${entity.id}#${count}`, keyword: entity.keyword ?? entity.id };
  });
}

export function showEntities(kind: EntityKind, entities: Entity[], model: Model): void {
  const list = withDistinctIds(entities.slice(0, MAX_LIST_LENGTH));
  (model.known.entities ??= {})[kind] = list;
  if (kind === "npcs") model.emit("Room.NPCs", { npcs: list });
  else if (kind === "items") model.emit("Room.Items", { items: list });
  else {
    const self = model.known.character?.name;
    model.emit("Room.Players", { players: list.filter((player) => player.name !== self) });
  }
}

export function addEntity(kind: EntityKind, entry: unknown, model: Model): void {
  showEntities(kind, upsert(entitiesIn(kind, model), toEntity(entry, kind, model)), model);
}

/** Takes the thing, its id or its name. */
export function removeEntity(kind: EntityKind, entry: unknown, model: Model): void {
  const id = new Fields(entry).text("id", "name") ?? asText(entry);
  const before = entitiesIn(kind, model);
  const gone = before.find((one) => one.id === id) ?? before.find((one) => one.name === id);
  const after = before.filter((entity) => entity !== gone);
  if (gone) showEntities(kind, after, model);
}

/** Reads a list, bare or under its own key. */
export function entityReader(kind: EntityKind): Reader {
  return (data, model) => {
    const list = asList(isRecord(data) ? new Fields(data).get(kind, "list", "mobs", "pcs") : data);
    const entities = list.flatMap((entry) => toEntity(entry, kind, model));
    showEntities(kind, entities, model);
  };
}
