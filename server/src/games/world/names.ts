import { foldName } from "./engine/state";
import type { Pack } from "./pack/pack";

/** Words that commands give a meaning, or with which a player's line could pass for the game's. */
const RESERVED = new Set(
  "you me self all the here coin coins exits admin moderator system server".split(" "),
);

export function refuseName(pack: Pack, name: string): string | undefined {
  if (!/^\p{L}[\p{L}\p{M}\p{N}'_-]{0,39}$/u.test(name)) {
    return "A name is one word that begins with a letter.";
  }
  const folded = foldName(name);
  if (RESERVED.has(folded)) return "That word has a meaning in the game. Choose another name.";
  // With an emote, the first word of an NPC's name would be enough to speak as that NPC.
  const isTaken = [...pack.npcs.values()].some(
    (npc) => npc.id === folded || foldName(npc.name).split(" ")[0] === folded,
  );
  return isTaken ? "Someone in the game already has that name. Choose another." : undefined;
}
