import type { Actions } from "@maid/shared/protocol";

/** Later layers win. Empty text takes an action away; for one channel it stays, and says so. */
export function mergeActions(...layers: (Actions | undefined)[]): Actions {
  const templates = new Map<string, string>();
  const channels = new Map<string, NonNullable<Actions["channels"]>[string]>();
  for (const { channels: byChannel = {}, ...actions } of layers.map((layer) => layer ?? {})) {
    for (const [name, template] of Object.entries(actions)) {
      if (template) templates.set(name, template);
      else templates.delete(name);
    }
    for (const [id, own] of Object.entries(byChannel)) {
      channels.set(id, { ...channels.get(id), ...own });
    }
  }
  const merged: Actions = Object.fromEntries(templates);
  return channels.size === 0 ? merged : { ...merged, channels: Object.fromEntries(channels) };
}
