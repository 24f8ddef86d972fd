import { Menu } from "@maid/shared/menu";
import type { CompassDirection } from "@maid/shared/protocol";
import clsx from "clsx";
import { ChevronsUpDown, EyeOff, Move } from "lucide-react";
import { useRef, useState, type ComponentProps, type CSSProperties, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useAct, useActions } from "../../../components/actions";
import { directionIcon, directionName } from "../../../components/directions";
import { SIDEWAYS, useMedia, useViewport } from "../../../lib/viewport";
import { useDialogueMemory } from "../../../stores/dialogue-memory";
import { useDialogueStore } from "../../../stores/dialogue-store";
import { useRoomStore } from "../../../stores/room-store";
import { getSetting, setSetting, useSetting } from "../../../stores/settings-store";
import { showToast } from "../../../stores/toast-store";
import { dpadEnabled, dpadPlace, PLACES, type Place } from "./settings";
import { placeWithin, usePadDrag } from "./use-pad-drag";

/** Each direction with its row and column. */
const FLAT: [CompassDirection, string][] = [
  ["northwest", "1/1"],
  ["north", "1/2"],
  ["northeast", "1/3"],
  ["west", "2/1"],
  ["east", "2/3"],
  ["southwest", "3/1"],
  ["south", "3/2"],
  ["southeast", "3/3"],
];
const VERTICAL: typeof FLAT = [
  ["up", "1/2"],
  ["down", "3/2"],
];

/** Lit in a game that reports no exits. */
const USUAL = ["north", "east", "south", "west", "up", "down"];

interface KeyProps extends ComponentProps<"button"> {
  cell: string;
  lit: boolean;
  /** Leaves a tap to the link or the text beneath it. */
  passesTaps?: boolean;
}

function Key({ cell, lit, passesTaps, className, ...rest }: KeyProps): ReactNode {
  return (
    <button
      type="button"
      style={{ gridArea: cell }}
      className={clsx(
        "flex items-center justify-center rounded-xl transition-transform motion-safe:active:scale-90",
        lit ? "bg-raised/45 border-accent/60 text-accent border" : "text-muted opacity-50",
        !passesTaps && "pointer-events-auto",
        className,
      )}
      // Focus stays in the command input, and with it the keyboard.
      onMouseDown={(event) => event.preventDefault()}
      {...rest}
    />
  );
}

function PadControls({ onMoved }: { onMoved: () => void }): ReactNode {
  const { t } = useTranslation("room");
  const places = Object.entries(PLACES).map(([name, place]) => ({
    label: t(`dpad.places.${name}`),
    run() {
      setSetting(dpadPlace, place);
      onMoved();
    },
  }));
  const hide = (): void => {
    setSetting(dpadEnabled, false);
    showToast(t("dpad.hidden"));
  };
  return (
    <>
      <Menu items={places}>
        <Key cell="2/1" lit aria-label={t("dpad.move")}>
          <Move aria-hidden className="text-soft" />
        </Key>
      </Menu>
      <Key cell="2/3" lit aria-label={t("dpad.hide")} onClick={hide}>
        <EyeOff aria-hidden className="text-soft" />
      </Key>
    </>
  );
}

interface PadProps {
  className?: string;
  style?: CSSProperties;
}

function Pad({ className, style }: PadProps): ReactNode {
  const { t } = useTranslation("room");
  const act = useAct();
  const exits = useRoomStore((state) => state.room?.exits);
  const [vertical, setVertical] = useState(false);
  const padRef = useRef<HTMLDivElement>(null);
  const drop = (): void => {
    const [text, pad] = [document.getElementById("stage"), padRef.current];
    if (!text || !pad) return;
    const place = placeWithin(text.getBoundingClientRect(), pad.getBoundingClientRect());
    // With no dock in sight, a move says nothing of where it belongs on an upright phone.
    if (matchMedia(SIDEWAYS).matches) place.docked = getSetting(dpadPlace).docked;
    setSetting(dpadPlace, place);
  };
  const { transform, handle } = usePadDrag(drop, () => setVertical(!vertical));
  const exists = (way: string): boolean => Boolean(exits?.some((exit) => exit.direction === way));

  return (
    <div
      ref={padRef}
      role="group"
      aria-label={t("dpad.title")}
      data-no-swipe
      className={clsx(
        "z-10 grid grid-cols-[repeat(3,2.75rem)] grid-rows-[repeat(3,2.75rem)] gap-0.5 select-none",
        className,
      )}
      style={{ ...style, transform }}
    >
      {(vertical ? VERTICAL : FLAT).map(([direction, cell]) => {
        const Arrow = directionIcon(direction);
        const name = directionName(direction);
        // In a game that reports no exits, any way may be one.
        const isOpen = !exits || exists(direction);
        return (
          <Key
            key={direction}
            cell={cell}
            lit={exits ? isOpen : USUAL.includes(direction)}
            passesTaps={!isOpen}
            aria-label={isOpen ? name : t("dpad.noExit", { name })}
            onClick={() => {
              act("move", { direction });
              setVertical(false);
            }}
          >
            <Arrow aria-hidden className="size-5" />
          </Key>
        );
      })}
      <Key
        cell="2/2"
        lit={vertical || exists("up") || exists("down")}
        className="touch-none!"
        aria-label={t("dpad.levels")}
        aria-pressed={vertical}
        {...handle}
      >
        <ChevronsUpDown aria-hidden className="size-5" />
      </Key>
      {vertical && <PadControls onMoved={() => setVertical(false)} />}
    </div>
  );
}

/** Where the pad is, if it is shown. It gives way to a conversation that is in sight. */
function usePlace(): Place | undefined {
  const onPhone = useViewport() === "phone";
  const enabled = useSetting(dpadEnabled);
  const place = useSetting(dpadPlace);
  const talking = useDialogueStore((state) => state.npc !== undefined);
  const putAway = useDialogueMemory((memory) => memory.dismissed);
  const { move } = useActions();
  return onPhone && enabled && move && (!talking || putAway) ? place : undefined;
}

export function DockedPad(): ReactNode {
  const place = usePlace();
  if (!place?.docked) return null;
  return (
    <div
      data-docked
      className={clsx(
        "flex border-t p-1 only:flex-1",
        place.x < 0.5 ? "order-first" : "justify-end",
      )}
    >
      <Pad className="relative self-center" />
    </div>
  );
}

/** Over the text or, on a phone's side where there are few lines but width to spare, beside it. */
export function FloatingPad(): ReactNode {
  const place = usePlace();
  const sideways = useMedia(SIDEWAYS);
  if (!place || (place.docked && !sideways)) return null;
  return (
    <div
      className={clsx(
        "cramped:hidden sideways:relative sideways:inset-0 sideways:m-1 sideways:w-34 pointer-events-none absolute inset-1.5 [container-type:size]",
        place.x < 0.5 && "order-first",
      )}
    >
      <Pad
        className="absolute [@container(height<9rem)]:hidden"
        style={{
          left: `${place.x * 100}%`,
          top: `${place.y * 100}%`,
          translate: `${place.x * -100}% ${place.y * -100}%`,
        }}
      />
    </div>
  );
}
