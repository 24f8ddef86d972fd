import clsx from "clsx";
import { CircleAlert, CircleCheck, Info, LoaderCircle, TriangleAlert } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import type { Icon } from "./button";

export function Card({ className, ...rest }: ComponentProps<"div">): ReactNode {
  return <div className={clsx("bg-surface rounded-xl border p-5", className)} {...rest} />;
}

const LEVELS = {
  info: { glyph: Info, colour: "text-accent" },
  success: { glyph: CircleCheck, colour: "text-success" },
  warning: { glyph: TriangleAlert, colour: "text-warning" },
  error: { glyph: CircleAlert, colour: "text-danger" },
};

interface NoticeProps extends ComponentProps<"div"> {
  level?: keyof typeof LEVELS;
}

/** A sentence set apart. An error is announced when it appears. */
export function Notice({ level = "info", className, children, ...rest }: NoticeProps): ReactNode {
  const { glyph: Glyph, colour } = LEVELS[level];
  return (
    <div
      role={level === "error" ? "alert" : undefined}
      className={clsx("bg-raised flex gap-2.5 rounded-md border px-3 py-2", className)}
      {...rest}
    >
      <Glyph aria-hidden className={clsx("mt-0.5", colour)} />
      <div className="min-w-0 flex-1 wrap-anywhere">{children}</div>
    </div>
  );
}

export function Spinner({ className }: { className?: string }): ReactNode {
  return <LoaderCircle aria-hidden className={clsx("animate-spin", className)} />;
}

export function EmptyState({
  icon: Glyph,
  children,
}: {
  icon: Icon;
  children: ReactNode;
}): ReactNode {
  return (
    <div className="text-muted flex flex-col items-center justify-center gap-2 p-4 text-center">
      <Glyph aria-hidden className="size-6" />
      <div>{children}</div>
    </div>
  );
}
