import { useDraggable, useDroppable } from "@dnd-kit/core";
import type { EquipmentSlot } from "@maid/shared/protocol";
import clsx from "clsx";
import { useEffect, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { MenuButton } from "../../components/menu-button";
import { withoutFling } from "../../lib/without-fling";
import type { Belonging } from "./belongings";
import { SLOT_ICONS } from "./icons";
import type { Drag, ItemMoves } from "./use-item-moves";
import type { KeyboardDrag } from "./use-keyboard-drag";

const TILE =
  "touch:h-14 flex h-9.5 w-full flex-col items-center justify-center rounded-md border px-0.5 text-[0.625rem] leading-tight select-none";

interface SlotProps {
  slot: EquipmentSlot;
  worn: Belonging | undefined;
  moves: ItemMoves;
  held: KeyboardDrag["held"];
}

function Slot({ slot, worn, moves, held }: SlotProps): ReactNode {
  const { t } = useTranslation("inventory");
  const id = `slot:${slot}`;
  const drag: Drag | undefined = worn && { belonging: worn, from: { slot } };
  const target = useDroppable({ id, data: { slot } });
  const source = useDraggable({ id, data: drag, disabled: !drag });
  const isFilled = drag !== undefined;
  useEffect(() => withoutFling(isFilled ? source.node.current : null), [isFilled, source.node]);
  const offered = (held ?? (target.active?.data.current as Partial<Drag> | undefined))?.belonging;
  const welcomes = offered !== undefined && moves.accepts(slot, offered);
  const isOver = held ? "slot" in held.over && held.over.slot === slot : target.isOver;
  const Glyph = SLOT_ICONS[slot];
  const label = t(worn ? "slotHolds" : "slotEmpty", { slot: t(`slots.${slot}`), name: worn?.name });
  const face = (
    <>
      <Glyph aria-hidden className={clsx(worn && "text-accent")} />
      <span className="max-w-full truncate">{t(`slots.${slot}`)}</span>
    </>
  );
  return (
    <li
      ref={target.setNodeRef}
      title={label}
      data-aimed-at={(welcomes && isOver) || undefined}
      className={clsx(
        "data-aimed-at:bg-success/25 min-w-0 rounded-md",
        welcomes && "outline-success outline-2",
      )}
    >
      {drag ? (
        <MenuButton
          ref={source.setNodeRef}
          items={moves.menuFor(drag)}
          aria-label={label}
          data-no-swipe
          className={clsx(TILE, "border-accent/60 bg-accent/10 touch-none!")}
          {...source.listeners}
        >
          {face}
        </MenuButton>
      ) : (
        <div role="img" aria-label={label} className={clsx(TILE, "text-muted border-dashed")}>
          {face}
        </div>
      )}
    </li>
  );
}

interface EquipmentSlotsProps extends Pick<SlotProps, "moves" | "held"> {
  slots: readonly EquipmentSlot[];
  all: readonly Belonging[];
}

export function EquipmentSlots({ slots, all, ...shared }: EquipmentSlotsProps): ReactNode {
  const { t } = useTranslation("inventory");
  return (
    <ul aria-label={t("slotList")} className="grid shrink-0 grid-cols-5 gap-1 px-2 pt-2">
      {slots.map((slot) => (
        <Slot
          key={slot}
          slot={slot}
          worn={all.find(({ item, worn }) => worn && item.slot === slot)}
          {...shared}
        />
      ))}
    </ul>
  );
}
