import { z } from "zod";
import { reasonOf } from "../../../operator-error";
import { suggest } from "../../../suggest";
import { fault, isSection, parseAt, quote } from "./explain";
import { id as idSchema, line, SECTIONS, type Ref, type Section } from "./fields";
import { layOut } from "./layout";
import type { Entry, Pack } from "./pack";
import { brokenRules } from "./rules";
import { manifestSchema, sectionSchemas } from "./schemas";
import { readSources, type SourceFile } from "./source-file";

const MANIFEST = "pack.yaml";

export type LoadResult = { pack: Pack; faults: [] } | { pack?: undefined; faults: string[] };

interface RawEntry {
  file: SourceFile;
  value: unknown;
  /** What its file calls the area. */
  area: string | undefined;
}
type RawEntries = Map<Section, Map<string, RawEntry>>;

const mapping = z.record(z.string(), z.unknown());

/** Gathers ids first, so that an entry with a fault of its own is not also reported as missing. */
function gather(files: SourceFile[], faults: string[]): RawEntries {
  const raw: RawEntries = new Map();
  for (const file of files) {
    const { area: areaName, ...sections } = parseAt(file, [], file.content, mapping, faults) ?? {};
    const area = parseAt(file, ["area"], areaName, line.optional(), faults);
    for (const [section, body] of Object.entries(sections)) {
      if (!isSection(section)) {
        const advice = suggest(section, Object.keys(SECTIONS));
        faults.push(fault(file, [section], `is no section. ${advice}`));
        continue;
      }
      const entries = raw.get(section) ?? new Map<string, RawEntry>();
      raw.set(section, entries);
      if (!parseAt(file, [section], body ?? {}, mapping, faults)) continue;
      for (const [id, value] of Object.entries(body ?? {})) {
        const path = [section, id];
        const first = entries.get(id)?.file.locate(path);
        if (first) faults.push(fault(file, path, `is already defined at ${first}. Rename one.`));
        else if (parseAt(file, path, id, idSchema, faults)) entries.set(id, { file, value, area });
      }
    }
  }
  return raw;
}

function referenceTo(raw: RawEntries): Ref {
  return (section) =>
    z.string().superRefine((id, context) => {
      const known = raw.get(section);
      if (known?.has(id)) return;
      const advice = suggest(id, [...(known?.keys() ?? [])], `Define it under "${section}".`);
      context.addIssue(`names ${quote(id)}, which is no ${SECTIONS[section]}. ${advice}`);
    });
}

/** Validates the files as a whole, and reports every fault rather than the first. */
export function buildPack(files: SourceFile[]): LoadResult {
  const manifestFile = files.find(({ name }) => name === MANIFEST);
  if (!manifestFile) {
    return { faults: [`${MANIFEST}:1: the file is missing. Name the folder that holds it.`] };
  }
  const faults = files.flatMap((file) => file.syntaxFaults);
  if (faults.length > 0) return { faults };

  const contentFiles = files.filter((file) => file !== manifestFile);
  const raw = gather(contentFiles, faults);
  const ref = referenceTo(raw);
  const schemas = sectionSchemas(ref);
  const manifest = parseAt(manifestFile, [], manifestFile.content, manifestSchema(ref), faults);

  function section<Name extends Section>(name: Name): Map<string, Entry<Name>> {
    const entries = new Map<string, Entry<Name>>();
    for (const [id, { file, value }] of raw.get(name) ?? []) {
      const entry = parseAt(file, [name, id], value, schemas[name], faults);
      if (entry) entries.set(id, { ...entry, id } as Entry<Name>);
    }
    return entries;
  }
  const sections = {
    rooms: section("rooms"),
    items: section("items"),
    npcs: section("npcs"),
    monsters: section("monsters"),
    quests: section("quests"),
    recipes: section("recipes"),
    classes: section("classes"),
    races: section("races"),
    skills: section("skills"),
    effects: section("effects"),
  };
  for (const name of ["classes", "races"] as const) {
    if (raw.get(name)?.size) continue;
    faults.push(`${MANIFEST}:1: the pack has no ${name}. Define one under "${name}".`);
  }
  for (const { path, predicate } of brokenRules(sections, manifest)) {
    const [name, id] = path;
    const file = isSection(name) ? raw.get(name)?.get(String(id))?.file : undefined;
    faults.push(fault(file ?? manifestFile, path, predicate));
  }
  if (!manifest || faults.length > 0) return { faults };

  for (const room of sections.rooms.values()) {
    room.area ??= raw.get("rooms")?.get(room.id)?.area ?? manifest.name;
  }
  const pack = { ...sections, manifest };
  layOut(pack);
  return { pack, faults: [] };
}

/** Never throws: whatever is wrong with the folder comes back as faults. */
export async function loadPack(dir: string): Promise<LoadResult> {
  let files: SourceFile[];
  try {
    files = await readSources(dir);
  } catch (error) {
    return {
      faults: [
        `${dir}: cannot be read (${reasonOf(error)}). Name the folder that holds ${MANIFEST}.`,
      ],
    };
  }
  return buildPack(files);
}
