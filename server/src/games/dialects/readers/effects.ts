import type { Effect } from "@maid/shared/protocol";
import type { Reader } from "../dialect";
import { asList, asNumber, asText, defined, Fields, isRecord } from "../fields";
import { isOfSaneSize, upsert, type Model } from "../model";

function toEffect(entry: unknown, key?: string): Effect[] {
  const fields = new Fields(entry);
  const name = fields.text("name") ?? key ?? asText(entry);
  if (name === undefined) return [];
  const duration =
    fields.number("duration", "durationcur", "remaining") ?? (key ? asNumber(entry) : undefined);
  return [
    defined({
      id: fields.text("id") ?? key ?? name,
      name,
      duration: duration !== undefined && duration >= 0 ? duration : undefined,
      positive: fields.flag("positive"),
      stacks: fields.number("stacks"),
    }),
  ].filter(isOfSaneSize);
}

function toEffects(data: unknown): Effect[] {
  return asList(data).flatMap((entry) => toEffect(entry));
}

function show(kept: Effect[], added: Effect[], model: Model): void {
  model.known.effects = upsert(kept, added);
  model.emit("Char.Status", { effects: model.known.effects });
}

/** All the effects: a list of names or objects, or a table of objects or durations. */
export function readEffects(data: unknown, model: Model): void {
  const effects = isRecord(data)
    ? Object.entries(data).flatMap(([key, entry]) => toEffect(entry, asText(key)))
    : toEffects(data);
  show([], effects, model);
}

/** For a game that keeps good and bad effects in two packages, each with List, Add and Remove. */
export function effectReaders(prefix: string, positive: boolean): Record<string, Reader> {
  const read = (data: unknown): Effect[] => toEffects(data).map((one) => ({ ...one, positive }));
  const all = (model: Model): Effect[] => model.known.effects ?? [];
  return {
    [`${prefix}.list`]: (data, model) => {
      const others = all(model).filter((effect) => effect.positive !== positive);
      show(others, read(data), model);
    },
    [`${prefix}.add`]: (data, model) => show(all(model), read(data), model),
    [`${prefix}.remove`]: (data, model) => {
      const gone = new Set(read(data).map((effect) => effect.id));
      const kept = all(model).filter(({ id }) => !gone.has(id));
      show(kept, [], model);
    },
  };
}
