import type { EquipmentSlot } from "@maid/shared/protocol";
import { useCallback, useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { combine, listen } from "../../lib/teardown";
import { announce } from "../../stores/announcements";
import type { Belonging } from "./belongings";
import type { Drag, ItemMoves, Place } from "./use-item-moves";

export const STEPS = new Map([
  ["ArrowUp", -1],
  ["ArrowLeft", -1],
  ["ArrowDown", 1],
  ["ArrowRight", 1],
  ["PageUp", -10],
  ["PageDown", 10],
  ["Home", -Infinity],
  ["End", Infinity],
]);

export interface KeyboardDrag {
  held: (Drag & { over: Place }) | undefined;
  pickUp(drag: Drag): void;
}

/**
 * Steps from place to place: the slots that would take the item, and then the rows. The drag
 * library's own sensor moves by pixels, and cannot aim at rows that are not drawn.
 */
export function useKeyboardDrag(
  shown: readonly Belonging[],
  slots: readonly EquipmentSlot[],
  moves: ItemMoves,
): KeyboardDrag {
  const { t } = useTranslation("inventory");
  const [held, setHeld] = useState<KeyboardDrag["held"]>();

  useEffect(() => {
    if (!held) return;
    const { belonging, over } = held;
    const step = (by: number): void => {
      const open = slots.filter((slot) => moves.accepts(slot, belonging));
      // The slots lie before the first row, at negative places.
      const now = "row" in over ? over.row : open.indexOf(over.slot) - open.length;
      const next = Math.min(shown.length - 1, Math.max(-open.length, now + by));
      const slot = open[open.length + next];
      setHeld({ ...held, over: slot ? { slot } : { row: next } });
      announce(
        slot ? t(`slots.${slot}`) : t("drag.over", { place: next + 1, name: shown[next]?.name }),
      );
    };
    const cancel = (): void => {
      setHeld(undefined);
      announce(t("drag.cancelled"));
    };
    const onKey = (event: KeyboardEvent): void => {
      const by = STEPS.get(event.key);
      if (by !== undefined) step(by);
      else if (event.key === "Escape") cancel();
      else if (event.key === " " || event.key === "Enter") {
        setHeld(undefined);
        moves.drop(held, over);
      } else return event.key === "Shift" ? undefined : cancel();
      event.preventDefault();
      event.stopPropagation();
    };
    // On the window, as the row that was picked up may scroll out of the page.
    return combine(
      listen(window, "keydown", onKey, { capture: true }),
      listen(window, "pointerdown", cancel),
    );
  }, [held, moves, shown, slots, t]);

  const pickUp = useCallback(
    (drag: Drag) => {
      setHeld({ ...drag, over: drag.from });
      announce(t("drag.pickedUp", { name: drag.belonging.name }));
    },
    [t],
  );

  return { held, pickUp };
}
