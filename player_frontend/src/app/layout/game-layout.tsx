import clsx from "clsx";
import { useRef, type ReactNode } from "react";
import { ReloadNotice } from "../../components/guarded";
import { useConnectionStore } from "../../connection/connection-store";
import { useViewport } from "../../lib/viewport";
import { panels } from "../../registry/panels";
import { DialogHost } from "../dialog-host";
import { useLaterFeatures } from "../game/features";
import { Header } from "./header";
import { useFrontPanel } from "./layout-state";
import { Sidebar } from "./sidebar";
import { Slot } from "./slot";
import { StatusBar } from "./status-bar";
import { Toasts } from "./toasts";
import { useVisualViewport } from "./use-visual-viewport";

/** The one layout for every size of screen. The terminal and the input never leave it. */
export function GameLayout(): ReactNode {
  const root = useRef<HTMLDivElement>(null);
  const stage = useRef<HTMLDivElement>(null);
  const viewport = useViewport();
  const keyboardUp = useVisualViewport(root);
  const status = useConnectionStore((state) => state.status);
  const { status: features, views } = useLaterFeatures();
  const frontId = useFrontPanel(({ id }) => id);
  const phone = viewport === "phone";
  const front = panels.useAll().find(({ id }) => phone && id === frontId);

  return (
    <div
      ref={root}
      data-connection={status}
      data-features={features}
      className={clsx(
        "fixed inset-x-0 top-0 flex h-dvh flex-col overflow-y-auto pt-[env(safe-area-inset-top)] pr-[env(safe-area-inset-right)] pl-[env(safe-area-inset-left)]",
        !keyboardUp && "pb-[env(safe-area-inset-bottom)]",
      )}
    >
      <Header />
      <div className="relative flex min-h-28 flex-1">
        <main data-region className="flex min-w-0 flex-1 flex-col">
          {features === "failed" && <ReloadNotice />}
          <div ref={stage} id="stage" className="relative flex min-h-0 flex-1 flex-col">
            <div className={clsx("relative flex min-h-0 flex-1 flex-col", front && "invisible")}>
              <Slot name="terminal" />
              <Slot name="terminalOverlay" />
            </div>
            {phone && (
              <div className="bg-surface z-10 flex max-h-[60%] shrink-0 flex-col overflow-hidden rounded-t-xl border-t empty:hidden">
                <Slot name="sheet" />
              </div>
            )}
            {views && front && <views.PhonePanel panel={front} />}
          </div>
          <Slot name="aboveInput" />
          <Slot name="input" />
          <Slot name="belowInput" />
        </main>
        {/* After the main column, so that the input comes before the panels for a keyboard. */}
        {viewport === "desktop" && <Sidebar side="left" />}
        {!phone && <Sidebar side="right" />}
      </div>
      {phone ? views && <views.PhoneTabs stage={stage} hidden={keyboardUp} /> : <StatusBar />}
      {views && <views.PanelKeys />}
      <Slot name="page" />
      <DialogHost />
      <Toasts />
    </div>
  );
}
