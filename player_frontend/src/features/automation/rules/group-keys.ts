import type { SettingValues } from "../../../stores/settings-store";

/** Each group is a setting of its own, so two devices that change different groups never clash. */
export const GROUP_PREFIX = "automation.group.";

export function groupKeys(values: SettingValues): string[] {
  return Object.keys(values).filter((key) => key.startsWith(GROUP_PREFIX));
}
