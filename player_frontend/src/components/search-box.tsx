import { Search } from "lucide-react";
import type { ReactNode } from "react";

interface SearchBoxProps {
  label: string;
  value: string;
  onChange: (value: string) => void;
  onEnter?: () => void;
}

export function SearchBox({ label, value, onChange, onEnter }: SearchBoxProps): ReactNode {
  return (
    <div className="relative min-w-0 flex-1">
      <Search
        aria-hidden
        className="text-muted pointer-events-none absolute top-1/2 left-2 size-3.5 -translate-y-1/2"
      />
      <input
        type="search"
        className="control touch:min-h-11 touch:text-base min-h-7 py-0.5 pl-7 text-xs"
        aria-label={label}
        placeholder={label}
        autoComplete="off"
        autoCapitalize="none"
        spellCheck={false}
        value={value}
        onChange={(event) => onChange(event.target.value)}
        onKeyDown={(event) => {
          if (event.nativeEvent.isComposing) return;
          if (event.key === "Enter") onEnter?.();
          if (event.key === "Escape" && value !== "") {
            event.preventDefault();
            onChange("");
          }
        }}
      />
    </div>
  );
}
