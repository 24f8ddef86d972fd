import { Menu, type MenuItem } from "@maid/shared/menu";
import { Card, EmptyState, IconButton, type Icon } from "@maid/shared/ui";
import { Ellipsis } from "lucide-react";
import { Fragment, useSyncExternalStore, type ReactNode } from "react";
import { useTranslation } from "react-i18next";

export interface Column<Row> {
  title: string;
  cell: (row: Row) => ReactNode;
}

interface TableProps<Row> {
  label: string;
  rows: readonly Row[];
  /** The first names the row. */
  columns: readonly [Column<Row>, ...Column<Row>[]];
  actions?: (row: Row) => ReactNode;
  empty?: { icon: Icon; text: string };
}

const WIDE = "(min-width: 64rem)";

function onWidthChange(listener: () => void): () => void {
  const query = matchMedia(WIDE);
  query.addEventListener("change", listener);
  return () => query.removeEventListener("change", listener);
}

/** A table, or on a narrow screen a list. A table restyled into blocks loses its meaning in Safari. */
export function DataTable<Row extends { id: string }>(props: TableProps<Row>): ReactNode {
  const wide = useSyncExternalStore(onWidthChange, () => matchMedia(WIDE).matches);
  if (props.rows.length === 0 && props.empty) {
    return (
      <Card className="py-12">
        <EmptyState icon={props.empty.icon}>{props.empty.text}</EmptyState>
      </Card>
    );
  }
  return (
    <div className="bg-surface rounded-xl border">
      {wide ? <Table {...props} /> : <List {...props} />}
    </div>
  );
}

function Table<Row extends { id: string }>(props: TableProps<Row>): ReactNode {
  const { label, rows, columns, actions } = props;
  const [first, ...rest] = columns;
  const { t } = useTranslation();
  return (
    <table aria-label={label} className="w-full text-left">
      <thead>
        <tr className="*:px-3 *:py-2.5">
          {columns.map(({ title }) => (
            <th key={title} scope="col" className="eyebrow">
              {title}
            </th>
          ))}
          {actions && (
            <th scope="col">
              <span className="sr-only">{t("table.actions")}</span>
            </th>
          )}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.id} className="border-t wrap-anywhere *:px-3 *:py-2">
            <th scope="row" className="min-w-36 font-medium">
              {first.cell(row)}
            </th>
            {rest.map(({ title, cell }) => (
              <td key={title} className="max-w-sm min-w-28">
                {cell(row)}
              </td>
            ))}
            {actions && <td className="w-0 text-right text-nowrap">{actions(row)}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function List<Row extends { id: string }>(props: TableProps<Row>): ReactNode {
  const [first, ...rest] = props.columns;
  return (
    <ul aria-label={props.label} className="divide-y">
      {props.rows.map((row) => (
        <li key={row.id} className="space-y-2 p-3 wrap-anywhere">
          <div className="flex items-center justify-between gap-2">
            <div className="text-base font-medium">{first.cell(row)}</div>
            <div className="shrink-0">{props.actions?.(row)}</div>
          </div>
          <dl className="grid grid-cols-[6rem_minmax(0,1fr)] items-baseline gap-x-3 gap-y-1.5">
            {rest.map(({ title, cell }) => {
              const content = cell(row);
              return (
                content && (
                  <Fragment key={title}>
                    <dt className="text-muted">{title}</dt>
                    <dd>{content}</dd>
                  </Fragment>
                )
              );
            })}
          </dl>
        </li>
      ))}
    </ul>
  );
}

/** An item that is `false` is one that this role, or this row, has no use for. */
export function RowMenu(props: { label: string; items: (MenuItem | false)[] }): ReactNode {
  const items = props.items.filter((item) => item !== false);
  if (items.length === 0) return null;
  return (
    <Menu items={items}>
      <IconButton icon={Ellipsis} label={props.label} />
    </Menu>
  );
}
