import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { isMap, isNode, isScalar, type Document } from "yaml";
import { OperatorError, reasonOf } from "../../operator-error";
import { decodeText, parseYaml } from "../../yaml-file";
import { SETTINGS } from "./index";
import { findSetting, nearestFlag, type Given } from "./names";

const DEFAULT_FILE = "maid.yaml";

function readText(file: string): string {
  try {
    const bytes = readFileSync(file);
    const text = decodeText(bytes);
    return text.includes("\ufffd") ? new TextDecoder("windows-1252").decode(bytes) : text;
  } catch (error) {
    throw new OperatorError(
      `Cannot read ${file} (${reasonOf(error)}): check the path in --config.`,
    );
  }
}

function valueOf(node: unknown, document: Document, place: string): unknown {
  // As typed, so that a secret such as 0123 or 1e5 is not taken for a number.
  if (isScalar(node) && typeof node.value === "number") return node.source;
  try {
    return isNode(node) ? node.toJS(document) : null;
  } catch (error) {
    throw new OperatorError(`${place} is not valid YAML: ${reasonOf(error)}.`);
  }
}

/** What `--config` holds. With no such flag it reads `maid.yaml`, if there is one. */
export function readConfigFile(named: string | undefined): Given[] {
  if (named === undefined && !existsSync(DEFAULT_FILE)) return [];
  const file = named ?? DEFAULT_FILE;
  const { document, fault, locate } = parseYaml(file, readText(file));
  if (fault) throw new OperatorError(fault);
  const { contents } = document;
  if (contents === null || (isScalar(contents) && contents.value === null)) return [];
  if (!isMap(contents)) {
    throw new OperatorError(`${file} must hold one setting a line, such as "port: 8080".`);
  }

  const seen = new Set<string>();
  return contents.items.flatMap((pair) => {
    const key = String(pair.key);
    const line = locate([key]);
    const spelling = findSetting(key);
    if (!spelling) {
      const nearest = nearestFlag(key);
      const cure = nearest ? `Did you mean "${nearest}"?` : `"maid --help" lists them.`;
      throw new OperatorError(`${line}: ${JSON.stringify(key)} is no setting. ${cure}`);
    }
    const place = `${line}: ${key}`;
    if (seen.has(spelling.name)) throw new OperatorError(`${place} repeats a setting: keep one.`);
    seen.add(spelling.name);
    const value = valueOf(pair.value, document, place);
    const folder = SETTINGS.get(spelling.name)?.path && path.dirname(file);
    const placeOf = (parts: PropertyKey[]): string =>
      `${locate([key, ...parts])}: ${[key, ...parts].join(".")}`;
    return value === null ? [] : [{ ...spelling, value, place, placeOf, folder }];
  });
}
