import { stripSgr, toPlainLine, type RoomInfo } from "@maid/shared/protocol";
import { copyText, IconButton } from "@maid/shared/ui";
import clsx from "clsx";
import { Copy, FoldVertical, UnfoldVertical } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { PanelContent } from "../../components/panel-content";
import { StyledText } from "../../components/styled-text";
import { useViewport } from "../../lib/viewport";
import { useRoomStore } from "../../stores/room-store";
import { showToast } from "../../stores/toast-store";
import { EntityList } from "./entity-list";
import { Exits } from "./exits";
import { useRoomMemory } from "./memory";
import { unwrap } from "./unwrap";

function Description({ room }: { room: RoomInfo }): ReactNode {
  const { t } = useTranslation("room");
  const whole = useRoomMemory((memory) => memory.wholeDescription);
  const sharesSidebar = useViewport() === "desktop";
  const name = toPlainLine(room.name ?? "");
  const description = unwrap(room.description ?? "");

  const copy = async (): Promise<void> => {
    const copied = await copyText(`${name}\n${stripSgr(description)}`.trim());
    showToast(t(copied ? "copied" : "copyFailed"), copied ? "info" : "error");
  };

  return (
    <div className="flex flex-col gap-1 px-3">
      <div className="-mr-1.5 flex items-center">
        <div className="min-w-0 flex-1">
          <p className="text-base leading-tight font-semibold wrap-anywhere">{name}</p>
          {room.area && <p className="text-muted truncate text-xs">{toPlainLine(room.area)}</p>}
        </div>
        {description && sharesSidebar && (
          <IconButton
            icon={whole ? FoldVertical : UnfoldVertical}
            label={t(whole ? "shorten" : "showWhole")}
            onClick={() => useRoomMemory.setState({ wholeDescription: !whole })}
          />
        )}
        {description && <IconButton icon={Copy} label={t("copy")} onClick={() => void copy()} />}
      </div>
      {description && (
        <p
          className={clsx(
            "text-soft touch:text-sm text-[0.8125rem] leading-snug wrap-anywhere whitespace-pre-line",
            // A fixed height keeps the exits under the pointer from room to room.
            sharesSidebar && !whole && "line-clamp-3 min-h-[3lh]",
          )}
        >
          <StyledText text={description} />
        </p>
      )}
    </div>
  );
}

export function RoomPanel(): ReactNode {
  const { room, players, npcs, items } = useRoomStore();
  return (
    <PanelContent className="touch:gap-4 touch:pt-2 gap-2 overflow-y-auto pb-2">
      {room && <Description room={room} />}
      {room?.exits && <Exits exits={room.exits} />}
      <EntityList kind="npcs" entities={npcs} />
      <EntityList kind="players" entities={players} />
      <EntityList kind="items" entities={items} />
    </PanelContent>
  );
}
