import clsx from "clsx";
import { useRef, type ReactNode } from "react";
import { ReloadNotice } from "../../components/guarded";
import { useConnectionStore } from "../../connection/connection-store";
import { useMedia, useViewport } from "../../lib/viewport";
import { panels } from "../../registry/panels";
import { DialogHost } from "../dialog-host";
import { useLaterFeatures } from "../game/features";
import { Header } from "./header";
import { useFrontPanel } from "./layout-state";
import { Sidebar, SideSheet } from "./sidebar";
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
  // A panel needs more of the height than the text does.
  const tall = useMedia(front ? "(height >= 46rem)" : "(height >= 30rem)");
  // On its side, a phone's keyboard leaves room for the input and a few lines, and no more.
  const dispensable = keyboardUp && "sideways:hidden";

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
      <div className={clsx("contents", dispensable)}>
        <Header />
      </div>
      <div
        className={clsx(
          "relative flex min-h-28 flex-1",
          // The page scrolls, where the bars would squeeze the text or a panel to nothing.
          !keyboardUp && "cramped:has-[[data-sheet]>*]:min-h-112",
          !keyboardUp && (front ? "cramped:min-h-88" : "cramped:min-h-64"),
        )}
      >
        <main data-region className="flex min-w-0 flex-1 flex-col">
          {features === "failed" && <ReloadNotice />}
          <div
            ref={stage}
            id="stage"
            className="sideways:flex-row relative flex min-h-0 flex-1 flex-col"
          >
            <div
              className={clsx(
                "sideways:flex-row relative flex min-h-0 min-w-0 flex-1 flex-col",
                front && "invisible",
              )}
            >
              <Slot name="terminal" />
              <Slot name="terminalOverlay" />
            </div>
            {phone && (
              <div
                data-sheet
                // Three fifths of a low screen would not hold a question and its answers.
                className="sideways:max-h-none sideways:w-3/5 sideways:rounded-none sideways:border-t-0 sideways:border-l bg-surface z-10 flex shrink-0 flex-col overflow-hidden rounded-t-xl border-t empty:hidden max-h-[max(60%,min(22rem,100%-4rem))]"
              >
                <Slot name="sheet" />
              </div>
            )}
            {views && front && <views.PhonePanel panel={front} />}
          </div>
          <Slot name="aboveInput" />
          <div className="sideways:min-[45rem]:grid shrink-0 auto-cols-fr grid-flow-col">
            <Slot name="input" />
            <div className={clsx("bg-surface flex min-w-0", dispensable)}>
              <Slot name="belowInput" />
              {phone && tall && !keyboardUp && <Slot name="dock" />}
            </div>
          </div>
        </main>
        {/* After the main column, so that a keyboard comes to the input, the sheet and then the panels. */}
        {!phone && <SideSheet />}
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
