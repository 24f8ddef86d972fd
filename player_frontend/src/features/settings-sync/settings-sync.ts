import { ApiError } from "@maid/shared/api";
import { savedSettingsSchema } from "@maid/shared/protocol";
import * as z from "zod/mini";
import { readStored, writeStored } from "../../lib/storage";
import { apiRequest } from "../../stores/api";
import { locale, screenReaderMode, theme } from "../../stores/preferences";
import { replaceSettings, useSettingsStore, type SettingValues } from "../../stores/settings-store";
import { isSame, merge } from "./merge";

const STORAGE_KEY = "settings-base";
const TRIES = 3;

const values = z.record(z.string(), z.unknown());
const baseSchema = z.object({
  version: z.literal(1),
  userId: z.string(),
  revision: z.number(),
  values,
});
const savedSchema = z.object({ version: z.optional(z.literal(1)), values: z.optional(values) });

/** What someone needs in order to use the page at all stays, whoever signs in. */
const OF_THE_DEVICE = new Set([screenReaderMode.key, theme.key, locale.key]);

/** Brings this browser's settings and an account's together. */
export class SettingsSync {
  /** For a browser whose storage is blocked. */
  private lastBase = { revision: 0, values: {} };

  constructor(private readonly userId: string) {}

  async run(): Promise<void> {
    for (let tries = 1; ; tries++) {
      try {
        return await this.exchange();
      } catch (error) {
        const overtaken = error instanceof ApiError && error.status === 409;
        if (!overtaken || tries === TRIES) throw error;
      }
    }
  }

  /** The settings as both sides last had them. Measured against another account's, its settings go. */
  private base(revision: number): SettingValues {
    const stored = useSettingsStore.getState().unsaved
      ? undefined
      : readStored(STORAGE_KEY, baseSchema);
    if (stored && stored.userId !== this.userId) {
      return Object.fromEntries(
        Object.entries(stored.values).filter(([key]) => !OF_THE_DEVICE.has(key)),
      );
    }
    const base = stored ?? this.lastBase;
    // An older answer has removed nothing: a backup was restored, or another tab has overtaken it.
    return revision < base.revision ? {} : base.values;
  }

  private async exchange(): Promise<void> {
    const { revision, settings } = await apiRequest("/settings", { schema: savedSettingsSchema });
    const saved = savedSchema.safeParse(settings).data;
    // A newer client wrote them, and this one must not write over what it cannot read.
    if (!saved) return;
    const here = useSettingsStore.getState().values;
    const merged = merge(this.base(revision), here, saved.values ?? {});
    const changed = !isSame(merged, saved.values ?? {});
    if (changed) {
      const body = { revision, settings: { ...settings, version: 1, values: merged } };
      await apiRequest("/settings", { method: "PUT", body });
    }
    // The player may have changed more while the request was out.
    const now = useSettingsStore.getState().values;
    const next = merge(here, now, merged);
    if (!isSame(next, now)) replaceSettings(next);
    this.lastBase = { revision: changed ? revision + 1 : revision, values: merged };
    // A base that is ahead of or behind the stored settings would pass old values off as changes.
    const kept =
      !useSettingsStore.getState().unsaved &&
      writeStored(STORAGE_KEY, { version: 1, userId: this.userId, ...this.lastBase });
    if (!kept) writeStored(STORAGE_KEY, undefined);
  }
}
