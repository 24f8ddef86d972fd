import {
  DndContext,
  DragOverlay,
  MouseSensor,
  pointerWithin,
  TouchSensor,
  useSensor,
  useSensors,
  type CollisionDetection,
  type DragEndEvent,
  type DragStartEvent,
} from "@dnd-kit/core";
import { useState, type ReactNode } from "react";
import { createPortal } from "react-dom";
import { useTranslation } from "react-i18next";
import { lookOf } from "./icons";
import type { Drag, ItemMoves, Place } from "./use-item-moves";

/** Less movement than this is a click. */
const SENSOR_OPTIONS = { activationConstraint: { distance: 6 } };

const silent = (): undefined => undefined;

/** The panel announces each outcome itself, in the player's language. */
const NO_ANNOUNCEMENTS = {
  onDragStart: silent,
  onDragOver: silent,
  onDragEnd: silent,
  onDragCancel: silent,
};

export const LIST_ID = "list";

/** A row that has scrolled out of the list still has a box, so rows count only inside the list. */
const findTarget: CollisionDetection = (options) => {
  const hits = pointerWithin(options);
  const ofKind = (kind: string): typeof hits =>
    hits.filter(({ id }) => String(id).startsWith(kind));
  const list = ofKind(LIST_ID);
  return list.length > 0 ? [...ofKind("row"), ...list] : ofKind("slot");
};

function Ghost({ drag: { belonging } }: { drag: Drag }): ReactNode {
  const { Glyph, colour } = lookOf(belonging.item);
  return (
    <div className="bg-raised border-accent flex w-max max-w-56 cursor-grabbing items-center gap-2 rounded-md border px-2 py-1 opacity-90 shadow-lg">
      <Glyph aria-hidden className={colour} />
      <span className="truncate">{belonging.name}</span>
    </div>
  );
}

/** Dragging by mouse and by finger. A draggable's data is a `Drag`, and a droppable's a `Place`. */
export function PointerDrag({
  moves,
  children,
}: {
  moves: ItemMoves;
  children: ReactNode;
}): ReactNode {
  const { t } = useTranslation("inventory");
  const sensors = useSensors(
    useSensor(MouseSensor, SENSOR_OPTIONS),
    useSensor(TouchSensor, SENSOR_OPTIONS),
  );
  // Kept here, since the library forgets the data of a row that scrolls away.
  const [drag, setDrag] = useState<Drag>();

  const start = ({ active }: DragStartEvent): void => setDrag(active.data.current as Drag);
  const end = ({ over }: DragEndEvent): void => {
    setDrag(undefined);
    if (drag && over) moves.drop(drag, over.data.current as Place);
  };

  return (
    <DndContext
      sensors={sensors}
      collisionDetection={findTarget}
      accessibility={{
        announcements: NO_ANNOUNCEMENTS,
        screenReaderInstructions: { draggable: t("drag.instructions") },
      }}
      onDragStart={start}
      onDragEnd={end}
      onDragCancel={() => setDrag(undefined)}
    >
      {children}
      {createPortal(
        <DragOverlay dropAnimation={null}>{drag && <Ghost drag={drag} />}</DragOverlay>,
        document.body,
      )}
    </DndContext>
  );
}
