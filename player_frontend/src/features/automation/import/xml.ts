import { parseXml, XmlElement, XmlError } from "@rgrove/parse-xml";
import { ImportError } from "./faults";

/** An element, with its name and its attributes' names in lower case. */
export class Tag {
  readonly name: string;
  readonly line: number;
  readonly children: Tag[];
  private readonly attributes: Map<string, string>;

  constructor(
    private readonly element: XmlElement,
    lineAt: (offset: number) => number,
  ) {
    this.name = element.name.toLowerCase();
    this.line = lineAt(element.start);
    this.attributes = new Map(
      Object.entries(element.attributes).map(([name, value]) => [name.toLowerCase(), value]),
    );
    this.children = element.children.flatMap((child) =>
      child instanceof XmlElement ? new Tag(child, lineAt) : [],
    );
  }

  get text(): string {
    return this.element.text;
  }

  attribute(name: string): string {
    return this.attributes.get(name) ?? "";
  }

  is(attribute: string): boolean {
    return /^(y|yes|true|1)$/i.test(this.attribute(attribute).trim());
  }

  child(name: string): Tag | undefined {
    return this.children.find((child) => child.name === name);
  }

  textOf(child: string): string {
    return this.child(child)?.text ?? "";
  }

  /** Every element of that name within this one. */
  all(name: string): Tag[] {
    return this.children.flatMap((child) => (child.name === name ? child : child.all(name)));
  }
}

const LENIENCIES =
  /<!\[CDATA\[[^]*?(?:\]\]>|$)|<!--[^]*?(?:-->|$)|<\?xml\s[^<>]*>|\smatch\s*=\s*"[^"]*"/gi;
const CONTROLS = /[\x00-\x08\x0b\x0c\x0e-\x1f]|&#(?:x0*1b|0*27);/gi;
const ENTITY = /<!ENTITY\s+([\w.-]+)\s+(["'])([^]{0,500}?)\2/g;
const MOST_ENTITY_TEXT = 1_000_000;

/** Mends what the other clients accept and XML does not, and keeps each line where it is. */
function mend(source: string): string {
  return source.replace(CONTROLS, " ").replace(LENIENCIES, (part) => {
    if (/^\s/.test(part)) return part.replaceAll("<", "&lt;");
    const isNote = part.startsWith("<?") || (part.startsWith("<!--") && part.endsWith("-->"));
    return isNote ? part.replace(/[^\n]/g, "") : part;
  });
}

/** Plugins name their colours and commands as entities. None is fetched, or expanded twice. */
function entityResolver(xml: string): (entity: string) => string | undefined {
  const entities = new Map(
    [...xml.matchAll(ENTITY)].map(([, name, , value]) => [`&${name};`, value]),
  );
  let spent = 0;
  return (entity) => {
    const value = entities.get(entity);
    spent += value?.length ?? 0;
    return spent > MOST_ENTITY_TEXT ? undefined : value;
  };
}

/** It must be asked for offsets in rising order. */
function lineCounter(text: string): (offset: number) => number {
  let line = 1;
  let at = 0;
  return (offset) => {
    for (; at < offset; at++) if (text[at] === "\n") line++;
    return line;
  };
}

export function readXml(source: string): Tag {
  const xml = mend(source);
  try {
    const { root } = parseXml(xml, {
      includeOffsets: true,
      resolveUndefinedEntity: entityResolver(xml),
    });
    if (root) return new Tag(root, lineCounter(xml));
  } catch (error) {
    // Elements nested deeper than the stack are no client's file.
    if (!(error instanceof XmlError)) throw new ImportError("unknown");
    // The rest of the message quotes the file, which may hold a password.
    const [detail] = error.message.split(" (line ");
    throw new ImportError("xml", { line: error.line, detail });
  }
  throw new ImportError("unknown");
}
