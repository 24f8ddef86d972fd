import * as Radix from "@radix-ui/react-tabs";
import clsx from "clsx";
import type { ComponentProps, ReactNode } from "react";

export const Tabs = Radix.Root;
export const TabPanel = Radix.Content;

export function TabList({ className, ...rest }: ComponentProps<typeof Radix.List>): ReactNode {
  return (
    <Radix.List className={clsx("flex shrink-0 overflow-x-auto border-b", className)} {...rest} />
  );
}

export function Tab({ className, ...rest }: ComponentProps<typeof Radix.Trigger>): ReactNode {
  return (
    <Radix.Trigger
      className={clsx(
        "text-soft hover:text-ink touch:min-h-11 touch:min-w-11 flex min-h-8 shrink-0 items-center justify-center gap-1.5 px-2.5 -outline-offset-2",
        "aria-selected:border-accent aria-selected:text-ink border-b-2 border-transparent forced-colors:not-aria-selected:border-b-0",
        className,
      )}
      // Radix focuses a pressed tab by script, which after any typing would draw the keyboard's ring.
      onMouseDownCapture={({ currentTarget }) => currentTarget.focus({ focusVisible: false })}
      {...rest}
    />
  );
}
