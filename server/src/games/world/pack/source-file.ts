import { readdir, readFile } from "node:fs/promises";
import path from "node:path";
import { reasonOf } from "../../../operator-error";
import { decodeText, parseYaml, type Path } from "../../../yaml-file";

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

export function parseSource(name: string, text: string): SourceFile {
  const { document, fault, locate } = parseYaml(name, text);
  const syntaxFaults = fault ? [fault] : [];
  let content: unknown;
  try {
    if (syntaxFaults.length === 0) content = JSON.parse(JSON.stringify(document.toJS() ?? {}));
  } catch {
    syntaxFaults.push(
      `${name}:1: an alias is undefined, circular or used too often. Spell it out.`,
    );
  }
  return { name, content, syntaxFaults, locate };
}

async function readSource(dir: string, name: string): Promise<SourceFile> {
  const unreadable = (fault: string): SourceFile => ({
    ...parseSource(name, ""),
    content: undefined,
    syntaxFaults: [fault],
  });
  let text: string;
  try {
    text = decodeText(await readFile(path.join(dir, name)));
  } catch (error) {
    return unreadable(`${name}:1: cannot be read (${reasonOf(error)}). Make it a readable file.`);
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
