import * as z from "zod/mini";
import { create } from "zustand";
import { onStoredChange, readStored, writeStored } from "../lib/storage";
import { combine, listen, type Teardown } from "../lib/teardown";

/** One thing that a player can set. Settings are stored, exported and synced key by key. */
export interface Setting<Value> {
  /** Stored for good: never rename one. */
  key: string;
  schema: z.ZodMiniType<Value>;
  initial: Value;
}

const STORAGE_KEY = "settings";
const storedSchema = z.object({ version: z.literal(1), values: z.record(z.string(), z.unknown()) });

export type SettingValues = Readonly<Record<string, unknown>>;

interface SettingsState {
  /** Only what the player has changed. Keys that this version does not know are kept. */
  values: SettingValues;
  /** The last write failed: storage is full or blocked. */
  unsaved: boolean;
}

function readValues(): SettingValues {
  return readStored(STORAGE_KEY, storedSchema)?.values ?? {};
}

export const useSettingsStore = create<SettingsState>(() => ({
  values: readValues(),
  unsaved: false,
}));

/** Every setting that a loaded module has defined, by key. `name.*` stands for a family of keys. */
export const definedSettings = new Map<string, Setting<unknown>>();

export function defineSetting<Value>(
  key: string,
  schema: z.ZodMiniType<Value>,
  initial: NoInfer<Value>,
): Setting<Value> {
  const setting = { key, schema, initial };
  definedSettings.set(key, setting);
  return setting;
}

// Parsing copies objects, and React needs the same value until it changes.
const parsed = new WeakMap<Setting<unknown>, { raw: unknown; value: unknown }>();

function valueIn<Value>(values: SettingValues, setting: Setting<Value>): Value {
  const raw = values[setting.key];
  if (raw === undefined) return setting.initial;
  let entry = parsed.get(setting);
  if (!entry || entry.raw !== raw) {
    const result = setting.schema.safeParse(raw);
    entry = { raw, value: result.success ? result.data : setting.initial };
    parsed.set(setting, entry);
  }
  return entry.value as Value;
}

export function getSetting<Value>(setting: Setting<Value>): Value {
  return valueIn(useSettingsStore.getState().values, setting);
}

export function useSetting<Value>(setting: Setting<Value>): Value {
  return useSettingsStore(({ values }) => valueIn(values, setting));
}

export function replaceSettings(values: SettingValues): void {
  useSettingsStore.setState({ values, unsaved: !writeStored(STORAGE_KEY, { version: 1, values }) });
}

export function setSetting<Value>(setting: Setting<Value>, value: NoInfer<Value>): void {
  replaceSettings({ ...useSettingsStore.getState().values, [setting.key]: value });
}

/** Calls the listener now, and after each change. */
export function watchSetting<Value>(
  setting: Setting<Value>,
  listener: (value: Value) => void,
): Teardown {
  listener(getSetting(setting));
  return useSettingsStore.subscribe(({ values }, before) => {
    if (values[setting.key] !== before.values[setting.key]) listener(valueIn(values, setting));
  });
}

export function followOtherTabs(): Teardown {
  const reread = (): void => useSettingsStore.setState({ values: readValues() });
  return combine(
    onStoredChange(STORAGE_KEY, reread),
    // A page that Back brings out of the browser's cache heard nothing there, and would undo it all.
    listen(window, "pageshow", ({ persisted }) => {
      if (persisted && !useSettingsStore.getState().unsaved) reread();
    }),
  );
}
