import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, type Document } from "yaml";
import { OperatorError, reasonOf } from "../../operator-error";
import { SETTINGS } from "./index";
import { findSetting, nearestFlag, type Given } from "./names";

const DEFAULT_FILE = "maid.yaml";

/** Windows editors save UTF-16 or their own code page as readily as UTF-8. */
function decode(bytes: Buffer): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder("utf-16le").decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

/** Text from a web page has no-break spaces where YAML needs plain ones. Values keep theirs. */
function mendSpacing(text: string): string {
  return text
    .replace(/\r\n?/g, "\n")
    .replace(/^[ \u00a0-]*(?:[\w-]+:[ \u00a0]+)?/gm, (lead) => lead.replaceAll("\u00a0", " "));
}

function readText(file: string): string {
  try {
    return mendSpacing(decode(readFileSync(file)));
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

/** Where the last part of the path stands or, if that is missing, the last part that is there. */
function offsetOf(node: unknown, [part, ...rest]: PropertyKey[]): number | undefined {
  if (part === undefined) return undefined;
  const pair = isMap(node) ? node.items.find(({ key }) => String(key) === part) : undefined;
  const item = isSeq(node) ? node.items[Number(part)] : undefined;
  const start = pair?.key ?? item;
  return isNode(start) ? (offsetOf(pair?.value ?? item, rest) ?? start.range?.[0]) : undefined;
}

/** What `--config` holds. With no such flag it reads `maid.yaml`, if there is one. */
export function readConfigFile(named: string | undefined): Given[] {
  if (named === undefined && !existsSync(DEFAULT_FILE)) return [];
  const file = named ?? DEFAULT_FILE;
  const lineCounter = new LineCounter();
  const document = parseDocument(readText(file), { lineCounter, prettyErrors: false });
  const at = (offset = 0): string => `${file}:${lineCounter.linePos(offset).line}`;

  const [fault] = document.errors;
  if (fault) throw new OperatorError(`${at(fault.pos[0])}: not valid YAML: ${fault.message}.`);
  const { contents } = document;
  if (contents === null || (isScalar(contents) && contents.value === null)) return [];
  if (!isMap(contents)) {
    throw new OperatorError(`${file} must hold one setting a line, such as "port: 8080".`);
  }

  const seen = new Set<string>();
  return contents.items.flatMap((pair) => {
    const key = String(pair.key);
    const line = at(pair.key?.range[0]);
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
      `${at(offsetOf(contents, [key, ...parts]))}: ${[key, ...parts].join(".")}`;
    return value === null ? [] : [{ ...spelling, value, place, placeOf, folder }];
  });
}
