import { t } from "i18next";
import { Backpack } from "lucide-react";
import { combine, type Teardown } from "../../lib/teardown";
import type { GameContext } from "../../registry/game-context";
import { registerPanelWhile } from "../../registry/panels";
import { useInventoryStore } from "../../stores/inventory-store";
import { InventoryPanel } from "./inventory-panel";
import { useInventoryMemory } from "./memory";

export function activate({ character }: GameContext): Teardown {
  return combine(
    useInventoryMemory.keepFor(character.id),
    registerPanelWhile(
      {
        id: "inventory",
        title: () => t("inventory:title"),
        icon: Backpack,
        side: "right",
        order: 30,
        grow: 1,
        minHeight: 240,
        keys: ["Ctrl+I"],
        Content: InventoryPanel,
      },
      useInventoryStore,
      ({ inventory, equipment }) => inventory !== undefined || equipment !== undefined,
    ),
  );
}
