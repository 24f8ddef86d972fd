import type { Actions, Entity } from "@maid/shared/protocol";

export type EntityKind = "players" | "npcs" | "items";

const ENTITY_ACTIONS = ["look", "talk", "tell", "get", "use", "attack"] as const;
export type EntityAction = (typeof ENTITY_ACTIONS)[number];

/** For a game that does not say. Looking comes first, so that a stray click does no harm. */
const LIKELY: Record<EntityKind, EntityAction[]> = {
  players: ["look", "tell"],
  npcs: ["look", "talk", "attack"],
  items: ["look", "get"],
};

/** What can be done to a thing in the room, the usual action first. */
export function actionsOn(entity: Entity, kind: EntityKind, actions: Actions): EntityAction[] {
  return [...new Set(entity.actions ?? LIKELY[kind])]
    .flatMap((name) => ENTITY_ACTIONS.filter((known) => known === name))
    .filter((name) => actions[name]);
}
