import { COMPASS_DIRECTIONS, toPlainLine, type CompassDirection } from "@maid/shared/protocol";
import type { Icon } from "@maid/shared/ui";
import { t } from "i18next";
import {
  ArrowDown,
  ArrowDownLeft,
  ArrowDownRight,
  ArrowLeft,
  ArrowRight,
  ArrowUp,
  ArrowUpLeft,
  ArrowUpRight,
  ChevronsDown,
  ChevronsUp,
  LogIn,
} from "lucide-react";

const ICONS: Record<CompassDirection, Icon> = {
  north: ArrowUp,
  northeast: ArrowUpRight,
  east: ArrowRight,
  southeast: ArrowDownRight,
  south: ArrowDown,
  southwest: ArrowDownLeft,
  west: ArrowLeft,
  northwest: ArrowUpLeft,
  up: ChevronsUp,
  down: ChevronsDown,
};

export function isCompass(direction: string): direction is CompassDirection {
  return Object.hasOwn(ICONS, direction);
}

export function directionName(direction: string): string {
  return isCompass(direction) ? t(`game:directions.${direction}`) : toPlainLine(direction);
}

export function directionIcon(direction: string): Icon {
  return isCompass(direction) ? ICONS[direction] : LogIn;
}

/** Clockwise from north, then up and down, then the named exits. Each direction comes once. */
export function inCompassOrder<Way extends { direction: string }>(exits: readonly Way[]): Way[] {
  const rank = ({ direction }: Way): number =>
    isCompass(direction) ? COMPASS_DIRECTIONS.indexOf(direction) : COMPASS_DIRECTIONS.length;
  const distinct = new Map(exits.map((exit) => [exit.direction, exit]));
  return [...distinct.values()].sort((a, b) => rank(a) - rank(b));
}
