import { accountSettings } from "./accounts";
import { adminSettings } from "./admin";
import { clusterSettings } from "./cluster";
import type { Setting, SettingsOf } from "./define";
import { remoteGameSettings } from "./remote-game";
import { serverSettings } from "./server";
import { sessionSettings } from "./sessions";
import { worldSettings } from "./world";

const table = {
  ...serverSettings,
  ...remoteGameSettings,
  ...worldSettings,
  ...accountSettings,
  ...sessionSettings,
  ...adminSettings,
  ...clusterSettings,
};

export type Settings = SettingsOf<typeof table>;

export const SETTINGS: ReadonlyMap<string, Setting> = new Map(Object.entries(table));

/** The same settings under the headings of `--help` and the reference. */
export const SETTING_GROUPS: Record<string, Record<string, Setting>> = {
  Server: serverSettings,
  Game: { ...remoteGameSettings, ...worldSettings },
  Accounts: accountSettings,
  Sessions: sessionSettings,
  "Admin console": adminSettings,
  "Several nodes": clusterSettings,
};
