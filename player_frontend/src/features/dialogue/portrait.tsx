import { toPlainLine } from "@maid/shared/protocol";
import type { ReactNode } from "react";
import type { Speaker } from "../../stores/dialogue-store";

/** A picture from anywhere else would tell a stranger the player's address. */
const OWN_IMAGE = /^(data:image\/|\/[\w-])/;
const SYMBOL = /^\p{Extended_Pictographic}\P{ASCII}{0,7}$/u;

/** The game's picture or emoji for a speaker, or else their initial. */
export function Portrait({ npc: { portrait = "", npcName } }: { npc: Speaker }): ReactNode {
  const [initial = ""] = toPlainLine(npcName).trim().toUpperCase();
  const mark = SYMBOL.test(portrait) ? portrait : initial;
  return (
    <span
      aria-hidden
      className="bg-surface text-accent flex size-10 shrink-0 items-center justify-center overflow-hidden rounded-full border text-lg font-semibold"
    >
      {OWN_IMAGE.test(portrait) ? (
        <img src={portrait} alt="" className="size-full object-cover" />
      ) : (
        mark
      )}
    </span>
  );
}
