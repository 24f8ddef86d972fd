import { useEffect, type ReactNode } from "react";
import { announce } from "../../stores/announcements";

interface BannerProps {
  title: string;
  detail?: string;
  /** The buttons. */
  children: ReactNode;
}

/** A question between the terminal and the input, which is announced when it appears. */
export function Banner({ title, detail, children }: BannerProps): ReactNode {
  useEffect(() => announce(title, "urgent"), [title]);
  return (
    <section
      aria-label={title}
      className="bg-raised border-l-warning flex shrink-0 flex-wrap items-center gap-2 border-t border-l-4 px-3 py-2"
    >
      <div className="min-w-48 flex-1">
        <p className="font-semibold">{title}</p>
        {detail && <p className="text-soft text-xs wrap-anywhere">{detail}</p>}
      </div>
      <div className="flex flex-wrap gap-2">{children}</div>
    </section>
  );
}
