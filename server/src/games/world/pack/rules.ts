import { packageSchemas } from "@maid/shared/protocol";
import { suggest } from "../../../suggest";
import type { Path } from "../../../yaml-file";
import { DIRECTIONS, expandDirection } from "../directions";
import { quote } from "./explain";
import type { Signal } from "./fields";
import type { Manifest, Sections } from "./pack";

interface Breach {
  path: Path;
  predicate: string;
}

const OUR_NAMESPACES = new Set(
  Object.keys(packageSchemas).map((name) => name.split(".")[0]?.toLowerCase()),
);

function* exitRules({ rooms }: Sections): Generator<Breach> {
  for (const room of rooms.values()) {
    for (const [name, exit] of room.exits) {
      const path = ["rooms", room.id, "exits", name];
      if (expandDirection(name) !== name) {
        yield { path, predicate: `is abbreviated. Write ${quote(expandDirection(name))}.` };
      }
      if (exit.key && !exit.door) {
        yield { path, predicate: 'has a key but no door. Add one, such as "door: iron gate".' };
      }
      const opposite = DIRECTIONS.get(name)?.opposite;
      const back = opposite && rooms.get(exit.to)?.exits.get(opposite);
      if (back && back.to !== room.id && !exit.oneWay && !exit.portal) {
        const clash = `${opposite} of ${quote(exit.to)} is ${quote(back.to)}`;
        yield { path, predicate: `has no way back, since ${clash}. Add "oneWay: true".` };
      }
    }
  }
}

function* itemRules({ items, npcs, recipes }: Sections): Generator<Breach> {
  for (const { id, type, slot, use } of items.values()) {
    const path = ["items", id];
    if ((type === "weapon" || type === "armor") && !slot) {
      yield { path, predicate: 'cannot be worn or wielded. Give it a "slot".' };
    }
    if (type === "consumable" && !use) yield { path, predicate: 'does nothing. Give it a "use".' };
  }
  for (const npc of npcs.values()) {
    for (const [index, id] of npc.sells.entries()) {
      if (items.get(id)?.value !== 0) continue;
      const predicate = `would give ${quote(id)} away. Give that item a "value".`;
      yield { path: ["npcs", npc.id, "sells", index], predicate };
    }
  }
  for (const { id, needs } of recipes.values()) {
    if (needs.size > 0) continue;
    yield { path: ["recipes", id], predicate: 'makes something from nothing. Give it "needs".' };
  }
}

function* questRules({ quests }: Sections): Generator<Breach> {
  for (const quest of quests.values()) {
    const earlier = new Set<string>();
    for (let id = quest.after; id && !earlier.has(id); id = quests.get(id)?.after) earlier.add(id);
    if (earlier.has(quest.id)) {
      const predicate = "leads round to the quest itself. Remove one link of the chain.";
      yield { path: ["quests", quest.id, "after"], predicate };
    }
    for (const [index, { id }] of quest.objectives.entries()) {
      if (quest.objectives.findIndex((other) => other.id === id) === index) continue;
      const predicate = 'repeats an earlier objective. Merge them with "count".';
      yield { path: ["quests", quest.id, "objectives", index], predicate };
    }
  }
}

function* packageRules({ rooms, items, quests }: Sections, manifest: Manifest): Generator<Breach> {
  for (const [index, { name }] of manifest.packages.entries()) {
    if (!OUR_NAMESPACES.has(name.toLowerCase())) continue;
    yield { path: ["packages", index, "name"], predicate: "is one of MAID's own. Choose another." };
  }
  const declared = manifest.packages.flatMap(({ name, messages }) =>
    messages.map((message) => `${name}.${message}`),
  );
  const signals: [Path, Signal][] = [];
  for (const { id, send } of rooms.values()) signals.push([["rooms", id], send]);
  for (const { id, send } of quests.values()) signals.push([["quests", id], send]);
  for (const { id, use } of items.values()) signals.push([["items", id, "use"], use?.send]);
  for (const [path, signal] of signals) {
    if (!signal || declared.includes(signal.package)) continue;
    const advice = suggest(signal.package, declared, 'Add it to "packages" in pack.yaml.');
    const predicate = `names ${quote(signal.package)}, which is not declared. ${advice}`;
    yield { path: [...path, "send", "package"], predicate };
  }
}

/** What is wrong between entries that are each well formed. */
export function* brokenRules(sections: Sections, manifest?: Manifest): Generator<Breach> {
  yield* exitRules(sections);
  yield* itemRules(sections);
  yield* questRules(sections);
  if (manifest) yield* packageRules(sections, manifest);
}
