import { Button, IconButton } from "@maid/shared/ui";
import clsx from "clsx";
import { Pencil } from "lucide-react";
import { useCallback, useEffect, useRef, useState, type MouseEvent, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { onSwipe } from "../../lib/swipe";
import { isTouchScreen, useViewport } from "../../lib/viewport";
import { useGameContext } from "../../registry/game-context";
import { focusInput, submitInput } from "../../registry/input";
import { runShortcut } from "../../registry/shortcuts";
import { announce } from "../../stores/announcements";
import { useRoomStore } from "../../stores/room-store";
import { useSetting } from "../../stores/settings-store";
import { pressOf } from "./banks";
import { barShown, type MacroButton } from "./settings";
import { useBanks } from "./use-banks";

/** A press must neither close the on-screen keyboard nor open it. */
const keepFocus = (event: MouseEvent): void => event.preventDefault();

function Bar(): ReactNode {
  const { t } = useTranslation("macro-bar");
  const { connection } = useGameContext();
  const banks = useBanks();
  const [chosen, setChosen] = useState(0);
  const bar = useRef<HTMLDivElement>(null);
  const at = Math.min(chosen, banks.length - 1);
  const { name = "", buttons = [] } = banks[at] ?? {};

  const turn = useCallback(
    (step: number) => {
      const next = (at + step + banks.length) % banks.length;
      setChosen(next);
      announce(banks[next]?.name ?? "");
    },
    [at, banks],
  );
  const latestTurn = useRef(turn);
  useEffect(() => void (latestTurn.current = turn), [turn]);
  // Bound once, since a render in the middle of a swipe would lose where it began.
  useEffect(
    () => (bar.current ? onSwipe(bar.current, (step) => latestTurn.current(step)) : undefined),
    [],
  );

  const press = (button: MacroButton): void => {
    const { send, begin } = pressOf(button, useRoomStore.getState());
    for (const line of send) submitInput(connection, line);
    if (begin !== undefined) focusInput(begin);
  };

  return (
    <div
      ref={bar}
      role="group"
      aria-label={t("bar", { name })}
      data-no-swipe
      className="docked:flex-wrap flex min-w-0 flex-1 touch-pinch-zoom items-start justify-between gap-1 border-t p-1 select-none"
    >
      {banks.length > 1 && (
        <Button
          variant="ghost"
          size="small"
          className="w-14 shrink-0 flex-col gap-1! px-0!"
          aria-label={t("next", { name })}
          onMouseDown={keepFocus}
          onClick={() => turn(1)}
        >
          <span className="max-w-full truncate">{name}</span>
          <span aria-hidden className="flex max-w-full gap-1 overflow-hidden">
            {banks.map((_, index) => (
              <span
                key={index}
                className={clsx(
                  "size-1 shrink-0 rounded-full",
                  index === at ? "bg-accent" : "bg-edge",
                )}
              />
            ))}
          </span>
        </Button>
      )}
      <div className="docked:order-first docked:min-h-23 docked:basis-full flex min-w-0 flex-1 flex-wrap gap-1">
        {buttons.map((button, index) => (
          <Button
            key={index}
            className={clsx(
              "bg-raised max-w-full flex-auto px-0.5! max-[24rem]:text-xs",
              buttons.length <= 4 && "docked:basis-2/5",
            )}
            onMouseDown={keepFocus}
            onClick={() => press(button)}
          >
            <span className="truncate">{button.label || button.commands}</span>
          </Button>
        ))}
      </div>
      <IconButton icon={Pencil} label={t("edit")} onClick={() => runShortcut("macroBar.edit")} />
    </div>
  );
}

export function MacroBar(): ReactNode {
  const mode = useSetting(barShown);
  const isSmall = useViewport() === "phone";
  return mode === "always" || (mode === "touch" && (isSmall || isTouchScreen())) ? <Bar /> : null;
}
