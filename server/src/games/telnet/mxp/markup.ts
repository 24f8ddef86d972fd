import type { LineBuilder } from "../../text/line-builder";
import type { Definitions, Element } from "./definitions";
import { linkTarget } from "./links";
import { COLOUR_TAGS, isStyleTag, styleChanges } from "./styles";
import { argumentsOf, type Tag } from "./tag";

const MAX_OPEN_TAGS = 32;
const MAX_NESTING = 4;
const MAX_LABEL_LENGTH = 4096;

type Scope = ReadonlyMap<string, string>;

interface OpenTag {
  name: string;
  secure: boolean;
  /** What closing it must do, last first. */
  undo: (() => void)[];
}

interface OpenLink {
  tag: Tag;
  scope: Scope;
  label: string;
}

/** Applies MXP's tags to the line being built, and undoes them as they close. */
export class Markup {
  private readonly stack: OpenTag[] = [];
  private link: OpenLink | undefined;

  /** @param afford Charges for expanding a definition. False when the game has had its share. */
  constructor(
    private readonly builder: LineBuilder,
    private readonly definitions: Definitions,
    private readonly afford: (cost: number) => boolean,
  ) {}

  text(run: string): void {
    if (run === "") return;
    this.builder.text(run);
    if (this.link && this.link.label.length < MAX_LABEL_LENGTH) this.link.label += run;
  }

  open(tag: Tag, element: Element | undefined, secure: boolean): void {
    if (this.stack.length === MAX_OPEN_TAGS) this.undo(this.stack.splice(0, 1));
    const open: OpenTag = { name: tag.name, secure, undo: [] };
    this.apply(tag, element, open, new Map(), 0);
    if (open.undo.length > 0) this.stack.push(open);
    if (element?.empty) this.close(tag.name);
  }

  close(name: string): void {
    const index = this.stack.findLastIndex((open) => open.name === name);
    if (index !== -1) this.undo(this.stack.splice(index));
  }

  /** A link never outlives its line, and nor does a tag that a player could have written. */
  endLine(secureTagsStay: boolean): void {
    this.finishLink();
    const first = this.stack.findIndex((open) => !(open.secure && secureTagsStay));
    if (first !== -1) this.undo(this.stack.splice(first));
  }

  private undo(tags: OpenTag[]): void {
    for (const step of tags.flatMap((tag) => tag.undo).reverse()) step();
  }

  private apply(
    tag: Tag,
    element: Element | undefined,
    open: OpenTag,
    scope: Scope,
    depth: number,
  ): void {
    if (element) return this.expand(tag, element, open, scope, depth);
    if (isStyleTag(tag.name)) {
      const values = this.resolveAll(argumentsOf(tag, COLOUR_TAGS.get(tag.name) ?? []), scope);
      for (const { on, off } of styleChanges(tag.name, values, this.builder.style)) {
        this.builder.sgr(on);
        open.undo.push(() => this.builder.sgr(off));
      }
    } else if (tag.name === "send" || tag.name === "a") {
      this.finishLink();
      const link = (this.link = { tag, scope, label: "" });
      open.undo.push(() => this.link === link && this.finishLink());
    } else if (tag.name === "br") {
      this.finishLink();
      this.builder.lineFeed();
    } else if (tag.name === "sbr") this.text(" ");
  }

  private expand(tag: Tag, element: Element, open: OpenTag, outer: Scope, depth: number): void {
    if (depth === MAX_NESTING) return;
    const given = this.resolveAll(argumentsOf(tag, [...element.attributes.keys()]), outer);
    const scope = new Map([...element.attributes, ...given]);
    if (element.flag === "fight") {
      this.builder.channel = "combat";
      open.undo.push(() => (this.builder.channel = undefined));
    }
    for (const inner of element.tags) {
      const nested = this.afford(1) ? this.definitions.element(inner.name) : undefined;
      if (inner.closing || (nested && !this.afford(nested.size))) continue;
      this.apply(inner, nested, open, scope, depth + 1);
    }
  }

  private resolveAll(values: Map<string, string>, scope: Scope): Map<string, string> {
    return new Map(
      [...values].map(([name, value]) => [name, this.definitions.resolve(value, scope)]),
    );
  }

  private finishLink(): void {
    const { link } = this;
    this.link = undefined;
    const text = link?.label.trim();
    if (!link || !text || link.label.length >= MAX_LABEL_LENGTH) return;
    const scope = new Map([...link.scope, ["text", text]]);
    const target = linkTarget(link.tag, (value) => this.definitions.resolve(value, scope));
    const fromEnd = link.label.trimStart().length;
    if (target) this.builder.link(fromEnd, text.length, target);
  }
}
