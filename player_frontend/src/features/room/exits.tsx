import type { Exit } from "@maid/shared/protocol";
import { Button } from "@maid/shared/ui";
import clsx from "clsx";
import { DoorClosed, EyeOff, Lock } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useAct, useActions } from "../../components/actions";
import { directionIcon, directionName, inCompassOrder } from "../../components/directions";

/** The first that applies is shown. */
const MARKS = [
  { flag: "locked", Glyph: Lock, colour: "text-danger" },
  { flag: "hidden", Glyph: EyeOff, colour: "text-muted" },
  { flag: "door", Glyph: DoorClosed, colour: "text-warning" },
] as const;

function ExitButton({ exit }: { exit: Exit }): ReactNode {
  const { t } = useTranslation("room");
  const act = useAct();
  const { direction } = exit;
  const Arrow = directionIcon(direction);
  const name = directionName(direction);
  const mark = MARKS.find(({ flag }) => exit[flag]);
  const label = mark && t(`exit.${mark.flag}`, { name });
  return (
    <Button
      size="small"
      className="bg-raised hover:border-accent! border-line! touch:text-sm touch:px-3! max-w-full gap-0.5! pr-1.5! pl-1!"
      aria-label={label}
      title={label}
      disabled={!useActions().move}
      onClick={() => act("move", { direction })}
    >
      <Arrow aria-hidden className="text-accent size-3.5" />
      <span className="truncate">{name}</span>
      {mark && <mark.Glyph aria-hidden className={clsx("ml-0.5 size-3", mark.colour)} />}
    </Button>
  );
}

export function Exits({ exits }: { exits: readonly Exit[] }): ReactNode {
  const { t } = useTranslation("room");
  if (exits.length === 0) return <p className="text-muted px-3 text-xs">{t("noExits")}</p>;
  return (
    <div role="group" aria-label={t("exits")} className="flex flex-wrap gap-1 px-3 pb-1">
      {inCompassOrder(exits).map((exit) => (
        <ExitButton key={exit.direction} exit={exit} />
      ))}
    </div>
  );
}
