import { toPlainLine } from "@maid/shared/protocol";
import { t } from "i18next";
import { isCompass } from "../../components/directions";

export function directionName(direction: string): string {
  return isCompass(direction) ? t(`map:directions.${direction}`) : toPlainLine(direction);
}
