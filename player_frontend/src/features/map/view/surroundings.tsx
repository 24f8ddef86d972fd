import type { Exit } from "@maid/shared/protocol";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useAct } from "../../../components/actions";
import { directionIcon, directionName } from "../../../components/directions";
import { useMapStore } from "../map-state";
import { isOneWay, type MapRoom } from "../model/room";
import { WayButton } from "./way-button";

function Way({ here, exit }: { here: MapRoom; exit: Exit }): ReactNode {
  const { t } = useTranslation("map");
  const act = useAct();
  const { direction, target, door, locked } = exit;
  const to = useMapStore().atlas.get(target);
  const notes = [
    locked ? t("notes.locked") : door && t("notes.door"),
    to && isOneWay(here, to) && t("notes.oneWay"),
    to && to.area !== here.area && to.area !== "" && t("notes.inArea", { area: to.area }),
    to?.environment !== here.environment && to?.environment,
  ];
  return (
    <li>
      <WayButton
        icon={directionIcon(direction)}
        name={t("way", {
          direction: directionName(direction),
          name: to ? to.name : t("legend.fog"),
        })}
        note={notes.filter(Boolean).join(", ")}
        onClick={() => act("move", { direction })}
      />
    </li>
  );
}

/** The map in words: what lies each way from here. */
export function Surroundings({ here }: { here: MapRoom }): ReactNode {
  const { t } = useTranslation("map");
  const { name, area, exits } = here;
  return (
    <div className="absolute inset-0 overflow-y-auto py-1.5">
      <p className="text-soft px-3 pb-1 text-xs wrap-anywhere">
        {t(area ? "hereInArea" : "here", { name, area })}
      </p>
      <ul aria-label={t("ways")}>
        {exits.map((exit) => (
          <Way key={exit.direction} here={here} exit={exit} />
        ))}
      </ul>
    </div>
  );
}
