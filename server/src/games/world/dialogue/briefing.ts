import type { Actor } from "../engine/state";
import type { NpcDef } from "../pack/pack";
import { characterInfo } from "../view/packages";
import { plainProse } from "../view/text";
import { openTopics } from "./topics";

/** A model's instructions. Nothing that a player typed is in them, not even a name. */
export function briefingFor(actor: Actor, npc: NpcDef): string {
  const { name, description } = actor.world.pack.manifest;
  const { race, class: calling } = characterInfo(actor);
  const facts = openTopics(actor, npc).map(({ quest, say }) =>
    quest ? `- You have work to offer, if the player asks "${quest.ask}"` : `- ${plainProse(say)}`,
  );
  return [
    `You are ${[npc.name, npc.title ?? "a local"].join(", ")}, in the text game ${name}.`,
    description,
    npc.persona ?? npc.description,
    `You are at ${actor.place.def.name}, talking to a player who is a ${race} ${calling}.`,
    "What you know:",
    `- ${plainProse(npc.greeting)}`,
    ...facts,
    "Answer in character, in at most three sentences of plain speech, with no stage directions.",
    "You cannot give or take items, coins or quests, so never say that you have.",
  ].join("\n");
}
