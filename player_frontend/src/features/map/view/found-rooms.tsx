import { EmptyState, IconButton } from "@maid/shared/ui";
import { Crosshair, Footprints, SearchX } from "lucide-react";
import { useEffect, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { announce } from "../../../stores/announcements";
import type { MapRoom } from "../model/room";
import type { Found } from "../model/search";
import { WayButton } from "./way-button";

/** The count is spoken once the player pauses, not at each letter. */
const TYPING_PAUSE_MS = 700;

interface FoundRoomsProps {
  found: Found;
  onWalk: (room: MapRoom) => void;
  onShow: (room: MapRoom) => void;
}

export function FoundRooms({ found: { best, total }, onWalk, onShow }: FoundRoomsProps): ReactNode {
  const { t } = useTranslation("map");
  const summary = best[0] ? t("found", { count: total, name: best[0].room.name }) : t("noneFound");

  useEffect(() => {
    const timer = setTimeout(() => announce(summary), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [summary]);

  const distance = (steps: number | undefined): string => {
    if (steps === undefined) return t("notes.noRoute");
    return steps === 0 ? t("notes.here") : t("steps", { count: steps });
  };

  if (total === 0) return <EmptyState icon={SearchX}>{summary}</EmptyState>;
  return (
    <div className="absolute inset-0 overflow-y-auto py-1">
      <ul aria-label={t("results")}>
        {best.map(({ room, steps }) => (
          <li key={room.id} className="flex items-center pr-1">
            <WayButton
              icon={Footprints}
              name={room.name}
              note={[distance(steps), room.area].filter(Boolean).join(", ")}
              onClick={() => onWalk(room)}
            />
            <IconButton
              icon={Crosshair}
              label={t("show", { name: room.name })}
              onClick={() => onShow(room)}
            />
          </li>
        ))}
      </ul>
      {total > best.length && (
        <p className="text-muted px-3 py-1 text-xs">
          {t("moreFound", { hidden: total - best.length })}
        </p>
      )}
    </div>
  );
}
