import type { Icon } from "@maid/shared/ui";
import {
  Braces,
  HeartPulse,
  Keyboard,
  ListOrdered,
  SquareTerminal,
  Timer,
  Zap,
} from "lucide-react";
import type { RuleKind } from "../rules/schema";

export const KIND_ICONS: Record<RuleKind, Icon> = {
  alias: SquareTerminal,
  trigger: Zap,
  state: HeartPulse,
  key: Keyboard,
  timer: Timer,
  macro: ListOrdered,
  variable: Braces,
};
