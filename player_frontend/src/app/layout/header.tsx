import { Button, buttonClass, IconButton } from "@maid/shared/ui";
import clsx from "clsx";
import { PanelLeft, PanelRight, Unplug } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { GameMark } from "../../components/game-mark";
import { useConnectionStore } from "../../connection/connection-store";
import { useViewport } from "../../lib/viewport";
import { useGameContext } from "../../registry/game-context";
import { focusInput } from "../../registry/input";
import { runShortcut } from "../../registry/shortcuts";
import { changeSidebar, type Side } from "./layout-state";
import { Slot } from "./slot";
import { StatusDot } from "./status-bar";
import { useSidebar } from "./use-sidebar";

const SKIP = clsx(
  buttonClass({ variant: "primary" }),
  "absolute top-1 left-1 z-30 not-focus:-translate-y-20",
);

function SidebarToggle({ side }: { side: Side }): ReactNode {
  const { t } = useTranslation("game");
  const { occupied, shown } = useSidebar(side);
  if (!occupied) return null;
  return (
    <IconButton
      icon={side === "left" ? PanelLeft : PanelRight}
      label={t(`layout.${side}`)}
      aria-expanded={shown}
      onClick={() => changeSidebar(side, { shown: !shown })}
    />
  );
}

export function Header(): ReactNode {
  const { t } = useTranslation("game");
  const { game, connection } = useGameContext();
  const viewport = useViewport();
  const stopped = useConnectionStore(({ status }) => status === "disconnected");
  const phone = viewport === "phone";

  return (
    <header
      data-region
      tabIndex={-1}
      className="bg-surface touch:h-12 relative flex h-11 shrink-0 items-center gap-2 border-b pr-1.5 pl-3 -outline-offset-2"
    >
      <a
        href="#command-input"
        className={SKIP}
        onClick={(event) => (event.preventDefault(), focusInput())}
      >
        {t("skipToInput")}
      </a>
      <button type="button" className={SKIP} onClick={() => runShortcut("review.open")}>
        {t("skipToReview")}
      </button>
      {phone ? <StatusDot labelled /> : <GameMark game={game} className="size-6" />}
      {/* On a phone the name gives way to any text that a feature puts beside it. */}
      <h1 className={clsx("truncate font-semibold", phone && "has-[+div>p]:sr-only")}>
        {game.name}
      </h1>
      <div className="flex min-w-0 flex-1 items-center gap-2">
        <Slot name="headerInfo" />
      </div>
      <div className="flex shrink-0 items-center gap-0.5">
        {!phone && (
          <Button variant="ghost" size="small" busy={stopped} onClick={() => connection.quit()}>
            <Unplug aria-hidden />
            {t("disconnect")}
          </Button>
        )}
        {viewport === "desktop" && <SidebarToggle side="left" />}
        {!phone && <SidebarToggle side="right" />}
        <Slot name="headerTools" />
      </div>
    </header>
  );
}
