import { playerName } from "../view/names";
import { link, styled, t } from "../view/text";
import { changed, show, showOthers } from "./notify";
import type { Actor } from "./state";
import { classSkills, FULLY, restore, xpToLevel } from "./stats";

export function gainExperience(actor: Actor, xp: number): void {
  const { character, world } = actor;
  character.xp += xp;
  while (
    character.xp >= xpToLevel(character.level) &&
    character.level < world.pack.manifest.maxLevel
  ) {
    character.xp -= xpToLevel(character.level);
    character.level += 1;
    restore(world.pack, character, FULLY);
    show(actor, styled("good", `You are now level ${character.level}!`));
    showOthers(actor, t`${playerName(actor)} is now level ${character.level}.`);
    for (const skill of classSkills(actor)) {
      if (skill.level !== character.level) continue;
      show(actor, t`You learn ${link(skill.id)}. ${skill.description}`);
    }
  }
  character.xp = Math.min(character.xp, xpToLevel(character.level));
  changed(actor);
}
