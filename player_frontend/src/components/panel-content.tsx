import clsx from "clsx";
import { useEffect, useRef, type ComponentProps, type ReactNode } from "react";
import { combine, listen } from "../lib/teardown";

/**
 * A panel's content. The game often removes the very control that was pressed, such as an exit or an
 * item, and focus then stays in the panel instead of falling to the top of the page.
 */
export function PanelContent({
  className,
  ...rest
}: Omit<ComponentProps<"div">, "ref">): ReactNode {
  const ref = useRef<HTMLDivElement>(null);

  useEffect(() => {
    const body = ref.current;
    if (!body) return;
    let focused: Node | undefined;
    const observer = new MutationObserver(() => {
      if (!focused || focused.isConnected) return;
      focused = undefined;
      // The region has a name to be spoken, and shows its focus.
      if (document.activeElement === document.body)
        body.closest<HTMLElement>("[data-region]")?.focus({ preventScroll: true });
    });
    observer.observe(body, { childList: true, subtree: true });
    return combine(
      listen(document, "focusin", ({ target }) => {
        focused = target instanceof Node && body.contains(target) ? target : undefined;
      }),
      () => observer.disconnect(),
    );
  }, []);

  return (
    <div ref={ref} className={clsx("flex min-h-0 min-w-0 flex-1 flex-col", className)} {...rest} />
  );
}
