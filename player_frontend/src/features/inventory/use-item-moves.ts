import type { MenuItem } from "@maid/shared/menu";
import type { EquipmentSlot } from "@maid/shared/protocol";
import { ArrowDown, ArrowUp, ArrowUpToLine } from "lucide-react";
import { useMemo } from "react";
import { useTranslation } from "react-i18next";
import { targetOf, useAct, useActions } from "../../components/actions";
import { announce } from "../../stores/announcements";
import { showToast } from "../../stores/toast-store";
import { actionsOn, equipAction, fitsSlot, reordered, type Belonging } from "./belongings";
import { ACTION_ICONS } from "./icons";
import { useInventoryMemory } from "./memory";

/** Somewhere that an item can be dragged from or to: a slot, or a row of the list as it is shown. */
export type Place = { slot: EquipmentSlot } | { row: number };

export interface Drag {
  belonging: Belonging;
  from: Place;
}

export interface ItemMoves {
  accepts(slot: EquipmentSlot, belonging: Belonging): boolean;
  drop(drag: Drag, to: Place): void;
  /** All that dragging can do, and the rest. */
  menuFor(drag: Drag): MenuItem[];
}

export function useItemMoves(all: readonly Belonging[], shown: readonly Belonging[]): ItemMoves {
  const { t } = useTranslation("inventory");
  const act = useAct();
  const actions = useActions();

  return useMemo(() => {
    const accepts: ItemMoves["accepts"] = (slot, belonging) =>
      equipAction(belonging, actions) !== undefined && fitsSlot(belonging, slot);

    const equip = (belonging: Belonging, slot: EquipmentSlot): void => {
      const action = equipAction(belonging, actions);
      if (action && accepts(slot, belonging)) act(action, { target: targetOf(belonging.item) });
      else if (!belonging.worn)
        showToast(t("wrongSlot", { name: belonging.name, slot: t(`slots.${slot}`) }));
    };

    const move = (belonging: Belonging, row: number): void => {
      const target = shown[row];
      if (!target) return;
      useInventoryMemory.setState({ order: reordered(all, belonging, target) });
      announce(t("moved", { name: belonging.name, place: row + 1, total: shown.length }));
    };

    const drop: ItemMoves["drop"] = ({ belonging, from }, to) => {
      if ("slot" in to) equip(belonging, to.slot);
      else if ("slot" in from) act("remove", { target: targetOf(belonging.item) });
      else move(belonging, to.row);
    };

    const menuFor: ItemMoves["menuFor"] = ({ belonging, from }) => {
      const commands = actionsOn(belonging, actions).map((action) => ({
        label: t(`actions.${action}`),
        icon: ACTION_ICONS[action],
        run: () => act(action, { target: targetOf(belonging.item) }),
      }));
      if ("slot" in from) return commands;
      const moves = [
        { label: t("moveToTop"), icon: ArrowUpToLine, row: from.row > 1 ? 0 : -1 },
        { label: t("moveUp"), icon: ArrowUp, row: from.row - 1 },
        { label: t("moveDown"), icon: ArrowDown, row: from.row + 1 },
      ]
        .filter(({ row }) => shown[row])
        .map(({ row, ...entry }) => ({ ...entry, run: () => move(belonging, row) }));
      return [...commands, ...moves];
    };

    return { accepts, drop, menuFor };
  }, [act, actions, all, shown, t]);
}
