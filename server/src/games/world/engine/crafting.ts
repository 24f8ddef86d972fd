import { defined, type RecipeDef } from "../pack/pack";
import { itemName } from "../view/names";
import { t } from "../view/text";
import { addTo, held, stacksIn, takeFrom, type Stack } from "./inventory";
import { changed, redraw, send, show } from "./notify";
import { noteFind } from "./quests";
import type { Actor } from "./state";

export function lacking(actor: Actor, recipe: RecipeDef): Stack[] {
  return stacksIn(actor.world.pack, recipe.needs)
    .map(({ item, count }) => ({ item, count: count - held(actor, item.id) }))
    .filter(({ count }) => count > 0);
}

export function isAtStation(actor: Actor, recipe: RecipeDef): boolean {
  return recipe.station === undefined || recipe.station === actor.place.def.id;
}

function stop(actor: Actor, recipe: RecipeDef, state: "done" | "cancelled"): void {
  actor.crafting = undefined;
  actor.sent.delete("Craft.Progress");
  actor.stale.delete("crafting");
  send(actor, "Craft.Progress", { state, recipeId: recipe.id, progress: Number(state === "done") });
}

export function cancelCrafting(actor: Actor): void {
  if (!actor.crafting) return;
  show(actor, "You put your work aside. Nothing is wasted.");
  stop(actor, actor.crafting.recipe, "cancelled");
}

export function craftingProgress({ crafting, world }: Actor): number {
  if (!crafting || crafting.recipe.seconds === 0) return 1;
  return Math.min(1, (world.now() - crafting.startedAt) / (crafting.recipe.seconds * 1000));
}

/** Ingredients become the product in one step at the end, so an interruption costs nothing. */
export function continueCrafting(actor: Actor): void {
  if (!actor.crafting) return;
  const { recipe } = actor.crafting;
  if (lacking(actor, recipe).length > 0) return cancelCrafting(actor);
  if (craftingProgress(actor) < 1) return redraw(actor, "crafting");
  for (const [id, count] of recipe.needs) takeFrom(actor.character.items, id, count);
  addTo(actor.character.items, recipe.makes, recipe.count);
  changed(actor);
  show(
    actor,
    t`You make ${itemName(defined(actor.world.pack.items, recipe.makes), recipe.count)}.`,
  );
  stop(actor, recipe, "done");
  noteFind(actor, recipe.makes, recipe.count);
}
