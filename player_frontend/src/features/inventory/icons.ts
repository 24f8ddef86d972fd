import type { EquipmentSlot, Item } from "@maid/shared/protocol";
import type { Icon } from "@maid/shared/ui";
import {
  ArrowDownToLine,
  Box,
  Columns2,
  Eye,
  FlaskRound,
  Footprints,
  Gem,
  Hand,
  HardHat,
  Medal,
  Shield,
  Shirt,
  Star,
  Sword,
  Undo2,
  Zap,
} from "lucide-react";
import { isSlot, type ItemAction } from "./belongings";

export const SLOT_ICONS: Record<EquipmentSlot, Icon> = {
  head: HardHat,
  chest: Shirt,
  hands: Hand,
  legs: Columns2,
  feet: Footprints,
  mainHand: Sword,
  offHand: Shield,
  ring1: Gem,
  ring2: Gem,
  amulet: Medal,
};

export const ACTION_ICONS: Record<ItemAction, Icon> = {
  use: Zap,
  wear: Shirt,
  wield: Sword,
  remove: Undo2,
  look: Eye,
  drop: ArrowDownToLine,
};

export function lookOf({ type, slot }: Item): { Glyph: Icon; colour: string } {
  if (type === "consumable") return { Glyph: FlaskRound, colour: "text-success" };
  if (type === "quest") return { Glyph: Star, colour: "text-warning" };
  if (isSlot(slot)) return { Glyph: SLOT_ICONS[slot], colour: "text-accent" };
  if (type === "weapon") return { Glyph: Sword, colour: "text-accent" };
  if (type === "armor") return { Glyph: Shirt, colour: "text-accent" };
  return { Glyph: Box, colour: "text-muted" };
}
