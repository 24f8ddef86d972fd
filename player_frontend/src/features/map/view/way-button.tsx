import type { Icon } from "@maid/shared/ui";
import type { ReactNode } from "react";

interface WayButtonProps {
  icon: Icon;
  name: string;
  note: string;
  onClick: () => void;
}

/** A row that walks somewhere. */
export function WayButton({ icon: Glyph, name, note, onClick }: WayButtonProps): ReactNode {
  return (
    <button
      type="button"
      className="hover:bg-raised touch:min-h-11 flex min-h-7 w-full min-w-0 items-center gap-2 px-3 py-0.5 text-left -outline-offset-2"
      onClick={onClick}
    >
      <Glyph aria-hidden className="text-accent size-3.5" />
      <span className="min-w-0 wrap-anywhere">
        {name} <span className="text-muted text-xs">{note}</span>
      </span>
    </button>
  );
}
