import { useDroppable } from "@dnd-kit/core";
import { EmptyState } from "@maid/shared/ui";
import { Backpack } from "lucide-react";
import { useEffect, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { List, useListRef } from "react-window";
import { useRowHeight } from "../../components/row-height";
import { ItemRow, type ItemRowProps } from "./item-row";
import { LIST_ID } from "./pointer-drag";
import { useRowFocus } from "./use-row-focus";

function rowKey(index: number, { shown }: ItemRowProps): string {
  return shown[index]?.key ?? String(index);
}

/** Draws only the rows in view, however many there are. */
export function ItemList({
  emptyText,
  ...rowProps
}: Omit<ItemRowProps, "tabStop"> & { emptyText: string }): ReactNode {
  const { t } = useTranslation("inventory");
  const { shown, held } = rowProps;
  const listRef = useListRef(null);
  const { tabStop, listProps } = useRowFocus(listRef, shown.length);
  const rowHeight = useRowHeight();
  const { setNodeRef } = useDroppable({ id: LIST_ID, data: { row: shown.length - 1 } });
  const aimedAt = held && "row" in held.over && shown[held.over.row] ? held.over.row : undefined;

  useEffect(() => {
    if (aimedAt !== undefined) listRef.current?.scrollToRow({ index: aimedAt });
  }, [aimedAt, listRef]);

  return (
    <div ref={setNodeRef} className="relative min-h-14 flex-1">
      <div className="absolute inset-0 flex flex-col overflow-hidden pt-1">
        {shown.length === 0 ? (
          <EmptyState icon={Backpack}>{emptyText}</EmptyState>
        ) : (
          <List
            listRef={listRef}
            aria-label={t("items")}
            rowComponent={ItemRow}
            rowCount={shown.length}
            rowHeight={rowHeight}
            rowKey={rowKey}
            rowProps={{ ...rowProps, tabStop }}
            {...listProps}
          />
        )}
      </div>
    </div>
  );
}
