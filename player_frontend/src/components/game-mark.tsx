import type { GameResponse } from "@maid/shared/protocol";
import clsx from "clsx";
import type { ReactNode } from "react";

/** The operator's logo, or else MAID's own mark. It always stands beside the game's name. */
export function GameMark({
  game,
  className,
}: {
  game: GameResponse;
  className: string;
}): ReactNode {
  if (game.logo)
    return <img src={game.logo} alt="" className={clsx("shrink-0 object-contain", className)} />;
  return (
    <svg aria-hidden viewBox="0 0 32 32" className={clsx("shrink-0", className)}>
      <rect width="32" height="32" rx="7" className="fill-accent" />
      <path
        d="m8 10 6 6-6 6m9 0h7"
        className="stroke-on-accent fill-none"
        strokeWidth="3"
        strokeLinecap="round"
        strokeLinejoin="round"
      />
    </svg>
  );
}
