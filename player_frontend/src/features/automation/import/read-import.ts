import { unzipSync } from "fflate";
import type { Group } from "../rules/schema";
import { decodeText } from "./decode";
import { ImportError } from "./faults";
import { Findings, type Skipped } from "./findings";
import type { LegacyEncoding } from "./legacy-encodings";
import { readMudlet } from "./mudlet/mudlet";
import { readMushclient } from "./mushclient/mushclient";
import { skipScriptVariables } from "./script-variables";
import { readTintin } from "./tintin/tintin";
import { readXml } from "./xml";

export const LARGEST_IMPORT_BYTES = 20 * 1024 * 1024;

export type Client = "TinTin++" | "MUSHclient" | "Mudlet";

export interface Import {
  client: Client;
  groups: Group[];
  skipped: Skipped[];
  /** What that client stacked typed commands with. */
  separator: string | undefined;
}

function readText(text: string, findings: Findings): Client {
  if (!text.trimStart().startsWith("<")) {
    readTintin(text, findings);
    return "TinTin++";
  }
  const root = readXml(text);
  if (root.name === "mudletpackage") {
    readMudlet(root, findings);
    return "Mudlet";
  }
  if (!/^(muclient|triggers|aliases|timers|variables)$/.test(root.name))
    throw new ImportError("unknown");
  readMushclient(root, findings);
  return "MUSHclient";
}

/** The package's own XML files. Nothing is unpacked until the sizes that it declares are added up. */
function unpack(bytes: Uint8Array): [name: string, bytes: Uint8Array][] {
  let total = 0;
  const depths = new Map<string, number>();
  try {
    unzipSync(bytes, {
      filter({ name, size, originalSize }) {
        total += Math.max(size, originalSize);
        if (/\.xml$/i.test(name) && !name.startsWith("__MACOSX/"))
          depths.set(name, name.split("/").length);
        return false;
      },
    });
    if (total <= LARGEST_IMPORT_BYTES) {
      // Those further down are assets, such as a map.
      const top = Math.min(...new Set(depths.values()));
      return Object.entries(unzipSync(bytes, { filter: ({ name }) => depths.get(name) === top }));
    }
  } catch {
    throw new ImportError("zip");
  }
  throw new ImportError("tooBig");
}

function readPackage(bytes: Uint8Array, legacy: LegacyEncoding, findings: Findings): Client {
  let client: Client | undefined;
  for (const [file, content] of unpack(bytes)) {
    try {
      client = readText(decodeText(content, legacy), findings);
    } catch (error) {
      if (!(error instanceof ImportError)) throw error;
      if (error.reason !== "unknown") throw new ImportError(error.reason, { ...error.where, file });
    }
  }
  if (!client) throw new ImportError("unknown");
  return client;
}

/** Tells the format by the contents. It stores nothing, and throws an `ImportError` for a bad file. */
export function readImport(
  fileName: string,
  bytes: Uint8Array,
  legacy: LegacyEncoding = "Latin1",
): Import {
  if (bytes.length > LARGEST_IMPORT_BYTES) throw new ImportError("tooBig");
  if (bytes.length === 0) throw new ImportError("empty");
  const findings = new Findings();
  const isZip = bytes[0] === 0x50 && bytes[1] === 0x4b;
  const client = isZip
    ? readPackage(bytes, legacy, findings)
    : readText(decodeText(bytes, legacy), findings);
  if (client === "Mudlet") skipScriptVariables(findings);
  const { separator } = findings;
  return { client, groups: findings.groups(fileName), skipped: findings.skipped(), separator };
}

/** A file that is too big is refused before a byte of it is read. */
export async function readFile(file: File, legacy: LegacyEncoding): Promise<Import | ImportError> {
  if (file.size > LARGEST_IMPORT_BYTES) return new ImportError("tooBig");
  try {
    return readImport(file.name, new Uint8Array(await file.arrayBuffer()), legacy);
  } catch (error) {
    return error instanceof ImportError ? error : new ImportError("unreadable");
  }
}
