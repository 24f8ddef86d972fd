import { defined } from "../pack/pack";
import { styled, t } from "../view/text";
import { changed, show } from "./notify";
import type { Actor, Effects, World } from "./state";

/** Adds a stack and starts the time again. Returns the effect's name, with its stacks. */
export function addEffect(world: World, effects: Effects, id: string): string {
  const { name, seconds, maxStacks } = defined(world.pack.effects, id);
  const stacks = Math.min(maxStacks, (effects.get(id)?.stacks ?? 0) + 1);
  effects.set(id, { stacks, endsAt: world.now() + seconds * 1000 });
  return stacks > 1 ? `${name} (${stacks})` : name;
}

/** Removes the effects that have run out, and returns their names. */
export function expireEffects(world: World, effects: Effects): string[] {
  const ended: string[] = [];
  for (const [id, { endsAt }] of effects) {
    if (endsAt > world.now()) continue;
    effects.delete(id);
    ended.push(world.pack.effects.get(id)?.name ?? id);
  }
  return ended;
}

export function affect(actor: Actor, id: string): void {
  const { world, character } = actor;
  const label = addEffect(world, character.effects, id);
  const style = defined(world.pack.effects, id).positive ? "good" : "bad";
  show(actor, t`You are ${styled(style, label)}.`, actor.foe && "combat");
  changed(actor, "status");
}
