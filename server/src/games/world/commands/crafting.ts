import { continueCrafting, isAtStation, lacking } from "../engine/crafting";
import { stacksIn, type Stack } from "../engine/inventory";
import { Refusal, show } from "../engine/notify";
import type { Actor } from "../engine/state";
import { defined, type RecipeDef } from "../pack/pack";
import { itemName } from "../view/names";
import { lines, link, listed, t, type Text } from "../view/text";
import type { Command } from "./command";
import { find, quoted, refuse } from "./targets";

function names(stacks: Stack[]): Text {
  return listed(stacks.map(({ item, count }) => itemName(item, count)));
}

function where({ world }: Actor, { station }: RecipeDef): string {
  return station ? `at ${defined(world.pack.rooms, station).name}` : "anywhere";
}

function showRecipes(actor: Actor): void {
  const { pack } = actor.world;
  const rows = [...pack.recipes.values()].map((recipe) => {
    const needs = names(stacksIn(pack, recipe.needs));
    return t`${link(`craft ${recipe.id}`)}: from ${needs}, ${where(actor, recipe)}. ${recipe.description}`;
  });
  show(actor, rows.length > 0 ? lines(...rows) : "There is nothing to make in this world.");
}

function craft(actor: Actor, rest: string): void {
  if (!rest) return showRecipes(actor);
  const recipe = find([...actor.world.pack.recipes.values()], rest);
  if (!recipe)
    throw new Refusal(t`You know no recipe for ${quoted(rest)}. See ${link("recipes")}.`);
  if (actor.crafting) refuse(`You are still busy with ${actor.crafting.recipe.name}.`);
  const missing = lacking(actor, recipe);
  if (missing.length > 0) throw new Refusal(t`You still need ${names(missing)}.`);
  if (!isAtStation(actor, recipe)) refuse(`That must be made ${where(actor, recipe)}.`);
  actor.crafting = { recipe, startedAt: actor.world.now() };
  show(actor, `You set to work on ${recipe.name}.`);
  continueCrafting(actor);
}

export const craftingCommands: Command[] = [
  { name: "recipes", group: "Things", help: "Lists what you can make.", run: showRecipes },
  {
    name: "craft",
    aliases: ["make", "cook"],
    group: "Things",
    takes: "[RECIPE]",
    help: "Makes something from what you carry. Leaving or fighting stops the work, at no cost.",
    peaceful: true,
    run: craft,
  },
];
