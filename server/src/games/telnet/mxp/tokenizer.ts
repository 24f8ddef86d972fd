const MAX_TAG_LENGTH = 4096;
const MAX_ENTITY_LENGTH = 42;

const MARKUP_START = /[<&]/g;
const TAG_START = /^<(?:[a-z!]|\/[a-z]?)/i;
const ENTITY_CHARACTER = /[\w#.-]/;

export interface Tokens {
  plain(text: string): void;
  /** From `<` to `>`. */
  tag(source: string): void;
  /** From `&` to `;`. */
  entity(source: string): void;
}

/** Finds tags and entities in text that comes in pieces. What only looks like one stays text. */
export class Tokenizer {
  private pending = "";
  /** What must come before a `>` can end the tag: a quotation mark, or the dashes of a comment. */
  private quote = "";
  private isEntity = false;
  private previous = "";

  constructor(private readonly tokens: Tokens) {}

  /** Whether what is held back is sure to be a tag, or could yet be a lone `<` or an entity. */
  get isInTag(): boolean {
    return this.pending.length > 1 && !this.isEntity;
  }

  write(text: string): void {
    let index = 0;
    while (index < text.length) {
      if (this.pending !== "") {
        const character = text.charAt(index);
        if (this.isEntity ? this.extendEntity(character) : this.extendTag(character)) index++;
        else this.flush();
        continue;
      }
      MARKUP_START.lastIndex = index;
      const end = MARKUP_START.test(text) ? MARKUP_START.lastIndex - 1 : text.length;
      if (end > index) this.tokens.plain(text.slice(index, end));
      this.pending = this.previous = text.charAt(end);
      this.isEntity = this.pending === "&";
      index = end + 1;
    }
  }

  /** What was held back was no markup after all, unless it is a definition that was cut short. */
  flush(): void {
    const text = this.take();
    if (text !== "" && !/^<!(?:--|[a-z])/i.test(text)) this.tokens.plain(text);
  }

  /** False when the character shows that this is no markup. */
  private extendTag(character: string): boolean {
    const { pending } = this;
    if (pending.length < 3 && !TAG_START.test(pending + character)) return false;
    if (pending.length >= MAX_TAG_LENGTH) return false;
    if (pending === "<!-" && character === "-") this.quote = "--";
    if (this.quote === "" && character === "<") return false;

    this.pending += character;
    if (this.quote === "--") {
      if (character === ">" && this.previous === "-") this.tokens.tag(this.take());
    } else if (this.quote !== "") {
      if (character === this.quote) this.quote = "";
    } else if (character === ">") this.tokens.tag(this.take());
    // An apostrophe inside a word opens no quotation.
    else if (/["']/.test(character) && /[\s=]/.test(this.previous)) this.quote = character;
    this.previous = character;
    return true;
  }

  private extendEntity(character: string): boolean {
    if (character === ";") this.tokens.entity(this.take() + character);
    else if (this.pending.length < MAX_ENTITY_LENGTH && ENTITY_CHARACTER.test(character)) {
      this.pending += character;
    } else return false;
    return true;
  }

  private take(): string {
    const { pending } = this;
    this.pending = this.quote = "";
    return pending;
  }
}
