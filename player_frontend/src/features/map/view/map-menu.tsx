import { Menu, type MenuItem } from "@maid/shared/menu";
import { IconButton } from "@maid/shared/ui";
import { Ellipsis, Info, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { ConfirmDialog } from "../../../components/confirm-dialog";
import { directionIcon, directionName } from "../../../components/directions";
import { openDialog } from "../../../registry/dialogs";
import { panBy, useMapMemory, useMapStore } from "../map-state";
import { forgetRequests } from "../mapper";

/** In cells, east and north. */
const PANS = { north: [0, 3], east: [3, 0], south: [0, -3], west: [-3, 0] } as const;

function ForgetDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation("map");
  const count = useMapStore().atlas.rooms.size;
  return (
    <ConfirmDialog
      title={t("forget.title")}
      description={t("forget.warning", { count })}
      confirm={t("forget.title")}
      action={() => forgetRequests.emit()}
      onClose={onClose}
    />
  );
}

export function MapMenu({ asText }: { asText: boolean }): ReactNode {
  const { t } = useTranslation("map");
  const legend = useMapMemory((memory) => memory.legend);
  const forDrawing: MenuItem[] = [
    {
      label: t(legend ? "legend.hide" : "legend.show"),
      icon: Info,
      run: () => useMapMemory.setState({ legend: !legend }),
    },
    ...Object.entries(PANS).map(([direction, [east, north]]) => ({
      label: t("pan", { direction: directionName(direction).toLowerCase() }),
      icon: directionIcon(direction),
      run: () => panBy(east, north),
    })),
  ];
  const forget = { label: t("forget.title"), icon: Trash2, run: () => openDialog(ForgetDialog) };
  return (
    <Menu items={[...(asText ? [] : forDrawing), forget]}>
      <IconButton icon={Ellipsis} label={t("options")} className="size-7!" />
    </Menu>
  );
}
