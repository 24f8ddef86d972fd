import { decodeHTMLStrict } from "entities/decode";
import { argumentsOf, hasFlag, parseTag, parseTags, type Tag } from "./tag";

/** CoffeeMUD, the heaviest user known, defines about 60 elements. */
const MAX_DEFINITIONS = 256;
const MAX_VALUE_LENGTH = 2048;
const ENTITY = /&(#?[\w.-]{1,40});/g;

/** An element of the game's own. */
export interface Element {
  tags: Tag[];
  /** The length of its definition, which is what each use of it costs. */
  size: number;
  /** Its attributes in order, with their defaults. */
  attributes: Map<string, string>;
  /** Whether it may be used in open mode. */
  open: boolean;
  empty: boolean;
  flag: string | undefined;
}

/** The elements and entities that one link's game has defined. */
export class Definitions {
  /** As written, which takes far less room than parsed. */
  private readonly elements = new Map<string, string>();
  private readonly entities = new Map<string, string>();

  define(tag: Tag, source: string): void {
    const values = argumentsOf(tag, ["name", "value"], ["delete", "private", "publish"]);
    const name = values.get("name") ?? "";
    const deleting = hasFlag(tag, "delete");
    if (tag.name === "!element" || tag.name === "!el") {
      store(this.elements, name.toLowerCase(), deleting ? undefined : source);
    } else if (tag.name === "!entity" || tag.name === "!en") {
      store(this.entities, name, deleting ? undefined : (values.get("value") ?? ""));
    }
  }

  element(name: string): Element | undefined {
    const source = this.elements.get(name);
    const tag = source === undefined ? undefined : parseTag(source);
    if (!tag) return undefined;
    const values = argumentsOf(tag, ["name", "definition", "att"], ["open", "empty"]);
    const definition = values.get("definition") ?? "";
    const list = parseTag(
      `<att ${(values.get("att") ?? "").replace(/(^|\s)([\w-]+)(?=\s|$)/g, '$1$2=""')}>`,
    );
    return {
      tags: parseTags(definition),
      size: source?.length ?? 0,
      attributes: list?.named ?? new Map(),
      open: hasFlag(tag, "open"),
      // Games call an element EMPTY when they mean only that it has no definition.
      empty: hasFlag(tag, "empty") && definition !== "",
      flag: values.get("flag")?.toLowerCase(),
    };
  }

  /** The game's own entity, which may hold markup. */
  entity(name: string): string | undefined {
    return this.entities.get(name);
  }

  /** Resolves the entities in an attribute, in one pass. Those in `scope` come first. */
  resolve(value: string, scope?: ReadonlyMap<string, string>): string {
    let room = MAX_VALUE_LENGTH;
    return value.replace(ENTITY, (whole, name: string) => {
      const found =
        scope?.get(name.toLowerCase()) ?? this.entities.get(name) ?? decodeHTMLStrict(whole);
      room -= found.length;
      return room < 0 ? "" : found;
    });
  }
}

function store(table: Map<string, string>, name: string, value: string | undefined): void {
  if (value === undefined) table.delete(name);
  else if (table.size < MAX_DEFINITIONS || table.has(name)) table.set(name, value);
}
