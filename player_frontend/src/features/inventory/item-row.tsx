import { useDraggable, useDroppable } from "@dnd-kit/core";
import { toPlainLine } from "@maid/shared/protocol";
import clsx from "clsx";
import { GripVertical } from "lucide-react";
import type { CSSProperties, MouseEventHandler, ReactElement, ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { RowComponentProps } from "react-window";
import { MenuButton } from "../../components/menu-button";
import { withoutFling } from "../../lib/without-fling";
import { isSlot, type Belonging } from "./belongings";
import { lookOf } from "./icons";
import type { Drag, ItemMoves } from "./use-item-moves";
import type { KeyboardDrag } from "./use-keyboard-drag";

export interface ItemRowProps extends KeyboardDrag {
  shown: readonly Belonging[];
  moves: ItemMoves;
  tabStop: number;
}

function Summary({ belonging: { item, name, worn } }: { belonging: Belonging }): ReactNode {
  const { t } = useTranslation("inventory");
  const { Glyph, colour } = lookOf(item);
  const { quantity = 1, slot, weight } = item;
  const wornOn = isSlot(slot) ? t(`slots.${slot}`) : toPlainLine(slot ?? "") || t("worn");
  return (
    <>
      <Glyph aria-hidden className={clsx("size-3.5", colour)} />
      <span className="truncate">{name}</span>{" "}
      {quantity > 1 && <span className="text-soft text-xs">{t("quantity", { quantity })} </span>}
      {worn && (
        <span className="border-accent/50 text-accent relative max-w-24 shrink-0 truncate rounded-full border px-1.5 text-[0.6875rem] leading-4">
          {slot && <span className="sr-only">{t("equipped")} </span>}
          {wornOn}
        </span>
      )}
      {weight !== undefined && weight > 0 && (
        <span className="text-muted ml-auto text-xs tabular-nums">
          <span className="sr-only"> {t("weight")} </span>
          {t("number", { value: weight * quantity })}
        </span>
      )}
    </>
  );
}

interface RowProps extends ItemRowProps {
  belonging: Belonging;
  index: number;
  style: CSSProperties;
  ariaAttributes: RowComponentProps["ariaAttributes"];
}

function Row({
  belonging,
  index,
  style,
  ariaAttributes,
  moves,
  held,
  pickUp,
  tabStop,
}: RowProps): ReactNode {
  const { t } = useTranslation("inventory");
  const { key, name, item } = belonging;
  const drag: Drag = { belonging, from: { row: index } };
  const source = useDraggable({ id: `row:${key}`, data: drag });
  const target = useDroppable({ id: `row:${key}`, data: drag.from });
  const isHeld = source.isDragging || held?.belonging.key === key;
  const isOver = held ? "row" in held.over && held.over.row === index : target.isOver;
  const tabIndex = index === tabStop ? 0 : -1;
  const description = item.properties?.description;
  return (
    <div
      ref={target.setNodeRef}
      style={style}
      {...ariaAttributes}
      className={clsx(
        "group hover:bg-raised flex items-stretch select-none",
        isHeld && "bg-raised",
        isOver && "outline-accent outline-2 -outline-offset-2",
      )}
    >
      <MenuButton
        ref={source.setNodeRef}
        tabIndex={tabIndex}
        items={moves.menuFor(drag)}
        title={typeof description === "string" ? `${name}\n${toPlainLine(description)}` : name}
        className="flex min-w-0 flex-1 items-center gap-2 pl-3 text-left -outline-offset-2"
        // A finger here scrolls the list, so only the mouse drags from the whole row.
        onMouseDown={source.listeners?.onMouseDown as MouseEventHandler | undefined}
      >
        <Summary belonging={belonging} />
      </MenuButton>
      <button
        ref={withoutFling}
        type="button"
        tabIndex={tabIndex}
        aria-label={t("drag.handle", { name })}
        aria-describedby={source.attributes["aria-describedby"]}
        data-no-swipe
        className="text-edge group-hover:text-soft touch:w-11 flex w-6 shrink-0 cursor-grab! touch-none! items-center justify-center -outline-offset-2"
        {...source.listeners}
        onKeyDown={(event) => {
          if (event.key !== " " && event.key !== "Enter") return;
          event.preventDefault();
          pickUp(drag);
        }}
      >
        <GripVertical aria-hidden className="size-3.5" />
      </button>
    </div>
  );
}

export function ItemRow(props: RowComponentProps<ItemRowProps>): ReactElement | null {
  const belonging = props.shown[props.index];
  return belonging ? <Row belonging={belonging} {...props} /> : null;
}
