import { readdir, readFile } from "node:fs/promises";
import path from "node:path";
import { isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from "yaml";

export type Path = readonly PropertyKey[];

/** One YAML file of a pack, which can tell the line of any value in it. */
export interface SourceFile {
  /** From the pack's folder, with forward slashes. */
  name: string;
  /** Undefined when the file could not be read as YAML. */
  content: unknown;
  syntaxFaults: string[];
  /** Such as `harbour/rooms.yaml:41`. */
  locate(path: Path): string;
}

function offsetOf(node: unknown, [step, ...rest]: Path): number | undefined {
  if (step === undefined) return undefined;
  if (isSeq(node)) {
    const item = node.items[Number(step)];
    return offsetOf(item, rest) ?? (isNode(item) ? item.range?.[0] : undefined);
  }
  if (!isMap(node)) return undefined;
  const pair = node.items.find(({ key }) => isScalar(key) && String(key.value) === step);
  return offsetOf(pair?.value, rest) ?? (isNode(pair?.key) ? pair.key.range?.[0] : undefined);
}

export function parseSource(name: string, text: string): SourceFile {
  const lineCounter = new LineCounter();
  const document = parseDocument(text.replace(/\r\n?/g, "\n"), {
    lineCounter,
    prettyErrors: false,
    logLevel: "error",
  });
  const at = (offset: number): string => `${name}:${lineCounter.linePos(offset).line || 1}`;
  // What follows the first slip in a file is mostly its echo.
  const syntaxFaults = document.errors.slice(0, 1).map(({ pos, code, message }) => {
    if (code === "DUPLICATE_KEY") return `${at(pos[0])}: this key is used twice. Rename one.`;
    if (code === "MULTIPLE_DOCS") return `${at(pos[0])}: a file is one document. Remove the "---".`;
    return `${at(pos[0])}: this is not YAML (${message}). Use plain spaces to indent and after a colon, and put quotes round text that holds ": " or begins with a symbol.`;
  });
  let content: unknown;
  try {
    if (syntaxFaults.length === 0) content = JSON.parse(JSON.stringify(document.toJS() ?? {}));
  } catch {
    syntaxFaults.push(
      `${name}:1: an alias is undefined, circular or used too often. Spell it out.`,
    );
  }
  const locate = (path: Path): string => at(offsetOf(document.contents, path) ?? 0);
  return { name, content, syntaxFaults, locate };
}

function encodingOf(bytes: Buffer): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  return bytes[0] === 0xfe && bytes[1] === 0xff ? "utf-16be" : "utf-8";
}

async function readSource(dir: string, name: string): Promise<SourceFile> {
  const unreadable = (fault: string): SourceFile => ({
    ...parseSource(name, ""),
    content: undefined,
    syntaxFaults: [fault],
  });
  let text: string;
  try {
    const bytes = await readFile(path.join(dir, name));
    text = new TextDecoder(encodingOf(bytes)).decode(bytes);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    return unreadable(`${name}:1: cannot be read (${code}). Make it a readable file.`);
  }
  const badLine = text.split("\n").findIndex((line) => line.includes("\ufffd"));
  if (badLine !== -1) return unreadable(`${name}:${badLine + 1}: is not UTF-8. Save it as UTF-8.`);
  return parseSource(name, text);
}

/** Every YAML file under `dir`, in order of name, but for hidden ones such as editors leave. */
export async function readSources(dir: string): Promise<SourceFile[]> {
  const names = (await readdir(dir, { recursive: true }))
    .map((name) => name.replaceAll(path.sep, "/"))
    .filter((name) => /\.ya?ml$/i.test(name) && !/(^|\/)\./.test(name))
    .sort();
  const files: SourceFile[] = [];
  for (const name of names) files.push(await readSource(dir, name));
  return files;
}
