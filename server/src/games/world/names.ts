import { nameKey } from "../../name-key";
import type { Pack } from "./pack/pack";

/** Words that commands give a meaning, or with which a player's line could pass for the game's. */
const RESERVED = new Set(
  "you me self all the here coin coins exits admin moderator system server".split(" "),
);

/** Some of these count as letters, and a name made of them could emote a line of anyone's. */
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/u;
const LOOK_ALIKE_SCRIPTS = [
  "Latin",
  "Greek",
  "Cyrillic",
  "Armenian",
  "Cherokee",
  "Coptic",
  "Lisu",
].map((script) => new RegExp(`\\p{sc=${script}}`, "u"));

export function refuseName(pack: Pack, name: string): string | undefined {
  if (!/^\p{L}[\p{L}\p{M}\p{N}'_-]{0,39}$/u.test(name)) {
    return "A name is one word that begins with a letter.";
  }
  if (INVISIBLE.test(name)) return "Every letter of a name must be visible.";
  if (LOOK_ALIKE_SCRIPTS.filter((script) => script.test(name)).length > 1) {
    return "A name cannot mix alphabets that look alike, such as Latin and Cyrillic.";
  }
  const folded = nameKey(name);
  if (RESERVED.has(folded)) return "That word has a meaning in the game. Choose another name.";
  // With an emote, the first word of an NPC's name would be enough to speak as that NPC.
  const isTaken = [...pack.npcs.values()].some(
    (npc) => npc.id === folded || nameKey(npc.name).split(" ")[0] === folded,
  );
  return isTaken ? "Someone in the game already has that name. Choose another." : undefined;
}
