import { Button, EmptyState, IconButton } from "@maid/shared/ui";
import { Footprints, List, MapPinOff } from "lucide-react";
import { useMemo, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { PanelContent } from "../../../components/panel-content";
import { SearchBox } from "../../../components/search-box";
import { screenReaderMode } from "../../../stores/preferences";
import { useSetting } from "../../../stores/settings-store";
import { lookAt, useMapMemory, useMapStore } from "../map-state";
import type { MapRoom } from "../model/room";
import { distancesFrom } from "../model/route";
import { findRooms, type Found } from "../model/search";
import { walkRequests } from "../walking";
import { FoundRooms } from "./found-rooms";
import { MapCanvas } from "./map-canvas";
import { MapMenu } from "./map-menu";
import { Surroundings } from "./surroundings";
import { ViewControls } from "./view-controls";

/** Undefined while nothing is being looked for. */
function useFound(query: string): Found | undefined {
  const { atlas, anchor } = useMapStore();
  const from = query.trim() === "" ? undefined : anchor;
  const distances = useMemo(() => from && distancesFrom(atlas, from.id), [atlas, from]);
  return useMemo(() => distances && findRooms(atlas, query, distances), [atlas, query, distances]);
}

function WalkBar(): ReactNode {
  const { t } = useTranslation("map");
  const walk = useMapStore((state) => state.walk);
  if (!walk) return null;
  return (
    <div className="bg-raised absolute inset-x-0 top-0 z-10 flex items-center gap-2 border-b py-1 pr-1.5 pl-3 text-xs">
      <Footprints aria-hidden className="text-accent size-3.5" />
      <span className="min-w-0 flex-1 truncate">{walk.name}</span>
      <span className="text-soft tabular-nums">{t("steps", { count: walk.remaining.length })}</span>
      <Button size="small" onClick={() => walkRequests.emit(undefined)}>
        {t("walk.stop")}
      </Button>
    </div>
  );
}

function MapView({ asText }: { asText: boolean }): ReactNode {
  const { t } = useTranslation("map");
  const { atlas, anchor, located } = useMapStore();
  const chosen = useMapMemory((memory) => memory.focus);
  if (!anchor) return null;
  if (asText) {
    return located ? (
      <Surroundings here={anchor} />
    ) : (
      <EmptyState icon={MapPinOff}>{t("unmapped")}</EmptyState>
    );
  }
  const focus = chosen && atlas.areas.has(chosen.area) ? chosen : anchor;
  return (
    <>
      <MapCanvas focus={focus} />
      <ViewControls focus={focus} />
      {!located && (
        <p className="bg-raised pointer-events-none absolute inset-x-3 top-1/4 rounded-md border px-2 py-1 text-center text-xs">
          {t("unmapped")}
        </p>
      )}
    </>
  );
}

export function MapPanel(): ReactNode {
  const { t } = useTranslation("map");
  const listens = useSetting(screenReaderMode);
  const asText = useMapMemory((memory) => memory.asText) ?? listens;
  const [query, setQuery] = useState("");
  const found = useFound(query);

  const walkTo = (room: MapRoom | undefined): void => {
    if (!room) return;
    setQuery("");
    walkRequests.emit({ roomId: room.id });
  };
  const show = (room: MapRoom): void => {
    setQuery("");
    useMapMemory.setState({ asText: false });
    lookAt(room);
  };

  return (
    <PanelContent>
      <div className="flex shrink-0 items-center gap-0.5 border-b pt-0.5 pb-1.5 pr-1.5 pl-3">
        <SearchBox
          label={t("find")}
          value={query}
          onChange={setQuery}
          onEnter={() => walkTo(found?.best[0]?.room)}
        />
        <IconButton
          icon={List}
          label={t("asText")}
          className="ml-1 size-7!"
          aria-pressed={asText}
          onClick={() => useMapMemory.setState({ asText: !asText })}
        />
        <MapMenu asText={asText} />
      </div>
      <div className="relative min-h-32 flex-1 overflow-hidden">
        {found ? (
          <FoundRooms found={found} onWalk={walkTo} onShow={show} />
        ) : (
          <MapView asText={asText} />
        )}
        <WalkBar />
      </div>
    </PanelContent>
  );
}
