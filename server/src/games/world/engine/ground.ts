import { addTo, move, stacksIn, takeFrom, type Stack } from "./inventory";
import { changed, placeChanged, redraw } from "./notify";
import type { Actor, Stacks } from "./state";

const SWEEP_MS = 15 * 60_000;

/** What the pack puts in a room is there for each player separately, so none can take another's. */
function placedFor({ place, character, world }: Actor): string[] {
  return place.def.items.flatMap(({ item, regrow = Infinity }) => {
    const takenAt = character.taken.get(`${place.def.id}/${item}`);
    return takenAt === undefined || world.now() >= takenAt + regrow * 1000 ? [item] : [];
  });
}

/** All that this player could pick up here. */
export function withinReach(actor: Actor): Stack[] {
  const stacks: Stacks = new Map(actor.place.ground);
  for (const id of placedFor(actor)) addTo(stacks, id, 1);
  return stacksIn(actor.world.pack, stacks);
}

export function pickUp(actor: Actor, { item: { id }, count }: Stack): void {
  const { place, character, world } = actor;
  const dropped = Math.min(count, place.ground.get(id) ?? 0);
  if (dropped > 0) {
    move(place.ground, character.items, id, dropped);
    placeChanged(place, "ground");
  }
  if (count > dropped) {
    character.taken.set(`${place.def.id}/${id}`, world.now());
    addTo(character.items, id, count - dropped);
  }
  changed(actor);
  redraw(actor, "ground");
}

export function litter(actor: Actor, id: string, count: number): void {
  const { place, world } = actor;
  addTo(place.ground, id, count);
  place.sweepAt = world.now() + SWEEP_MS;
  placeChanged(place, "ground");
  redraw(actor, "ground");
}

export function putDown(actor: Actor, { item, count }: Stack): void {
  takeFrom(actor.character.items, item.id, count);
  litter(actor, item.id, count);
  changed(actor);
}
