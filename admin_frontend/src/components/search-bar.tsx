import { ADMIN_PAGE_SIZE } from "@maid/shared/protocol";
import { IconButton, TextField } from "@maid/shared/ui";
import { ChevronLeft, ChevronRight } from "lucide-react";
import { useEffect, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Search } from "../lib/use-search";

interface SearchBarProps {
  label: string;
  placeholder: string;
  search: Search;
  total: number | undefined;
}

/** The search box of a list, how much it found, and its pages. */
export function SearchBar({ label, placeholder, search, total }: SearchBarProps): ReactNode {
  const { t } = useTranslation();
  const { offset, setOffset } = search;
  const end = Math.min(offset + ADMIN_PAGE_SIZE, total ?? 0);

  // The last page goes when its last row does.
  useEffect(() => {
    if (total !== undefined && offset > 0 && offset >= total) setOffset(0);
  }, [total, offset, setOffset]);

  return (
    <div role="search" className="flex flex-wrap items-end justify-between gap-2">
      <TextField
        type="search"
        className="w-full sm:w-96"
        label={label}
        placeholder={placeholder}
        maxLength={200}
        autoCapitalize="none"
        value={search.typed}
        onChange={({ target }) => search.type(target.value)}
      />
      <div className="flex min-h-9 items-center gap-1">
        {/* It speaks during a search or paging, and not each time that a player comes or goes. */}
        <p aria-live={search.typed || offset > 0 ? "polite" : "off"} className="text-muted pr-1">
          {total !== undefined &&
            (total > ADMIN_PAGE_SIZE
              ? t("table.range", { from: offset + 1, to: end, total })
              : t("table.found", { count: total }))}
        </p>
        {total !== undefined && total > ADMIN_PAGE_SIZE && (
          <>
            <IconButton
              icon={ChevronLeft}
              label={t("table.previous")}
              busy={offset === 0}
              onClick={() => setOffset(offset - ADMIN_PAGE_SIZE)}
            />
            <IconButton
              icon={ChevronRight}
              label={t("table.next")}
              busy={end === total}
              onClick={() => setOffset(end)}
            />
          </>
        )}
      </div>
    </div>
  );
}
