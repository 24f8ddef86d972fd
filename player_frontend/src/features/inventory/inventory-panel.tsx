import { EQUIPMENT_SLOTS, type EquipmentSlot } from "@maid/shared/protocol";
import { Tab, TabList, TabPanel, Tabs } from "@maid/shared/tabs";
import { useMemo, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { PanelContent } from "../../components/panel-content";
import { SearchBox } from "../../components/search-box";
import { matcherFor } from "../../lib/fold";
import { useInventoryStore } from "../../stores/inventory-store";
import {
  belongingsOf,
  isInTab,
  knowsConsumables,
  knowsSlots,
  TABS,
  totalWeight,
  type InventoryTab,
} from "./belongings";
import { EquipmentSlots } from "./equipment-slots";
import { ItemList } from "./item-list";
import { Load } from "./load";
import { useInventoryMemory } from "./memory";
import { PointerDrag } from "./pointer-drag";
import { useItemMoves } from "./use-item-moves";
import { useKeyboardDrag } from "./use-keyboard-drag";

const NO_SLOTS: readonly EquipmentSlot[] = [];

export function InventoryPanel(): ReactNode {
  const { t } = useTranslation("inventory");
  const state = useInventoryStore();
  const { tab, order } = useInventoryMemory();
  const [query, setQuery] = useState("");

  const all = useMemo(() => belongingsOf(state, order), [state, order]);
  const shown = useMemo(() => {
    const matches = matcherFor(query);
    return all.filter((belonging) => isInTab(belonging, tab) && matches(belonging.searchText));
  }, [all, tab, query]);

  const slots = tab === "equipment" && knowsSlots(all) ? EQUIPMENT_SLOTS : NO_SLOTS;
  const tabs = TABS.filter(
    (name) => name !== "consumables" || name === tab || knowsConsumables(all),
  );
  const moves = useItemMoves(all, shown);
  const keyboard = useKeyboardDrag(shown, slots, moves);

  return (
    <PanelContent>
      <PointerDrag moves={moves}>
        <Tabs
          value={tab}
          onValueChange={(value) => useInventoryMemory.setState({ tab: value as InventoryTab })}
          className="flex min-h-0 flex-1 flex-col"
        >
          <TabList aria-label={t("kinds")} className="touch:text-sm px-0.5 text-xs">
            {tabs.map((name) => (
              <Tab key={name} value={name}>
                {t(`tabs.${name}`)}
              </Tab>
            ))}
          </TabList>
          <TabPanel
            value={tab}
            tabIndex={-1}
            className="flex min-h-0 flex-1 flex-col overflow-y-auto outline-none"
          >
            {slots.length > 0 && (
              <EquipmentSlots slots={slots} all={all} moves={moves} held={keyboard.held} />
            )}
            <ItemList
              key={`${tab}:${query}`}
              shown={shown}
              moves={moves}
              emptyText={t(query.trim() === "" ? `empty.${tab}` : "noMatch")}
              {...keyboard}
            />
          </TabPanel>
        </Tabs>
      </PointerDrag>
      <div className="flex shrink-0 items-center gap-3 px-3 py-1.5">
        <SearchBox label={t("search")} value={query} onChange={setQuery} />
        <Load weight={totalWeight(all)} />
      </div>
    </PanelContent>
  );
}
