import { decodeHTMLStrict } from "entities/decode";
import type { TextSink } from "../../text/escape-scanner";
import type { LineBuilder } from "../../text/line-builder";
import { Definitions } from "./definitions";
import { Markup } from "./markup";
import { isStyleTag } from "./styles";
import { parseTag, type Tag } from "./tag";
import { Tokenizer, type Tokens } from "./tokenizer";

/** Open text may be a player's, so it may only be styled. Locked text holds no markup at all. */
const MODES = ["open", "secure", "locked"] as const;
type Mode = (typeof MODES)[number];
const [RESET, NEXT_TAG_SECURE, FIRST_DEFAULT] = [3, 4, 5];

/** MXP's other tags, and the HTML that games try. */
const STANDARD_TAG =
  /^(?:send|a|br|sbr|nobr|p|hr|small|tt|blink|var|v|expire|version|support|sound|music|gauge|stat|frame|dest|destination|relocate|image|img|filter|script|span|div|pre)$/;
/** A line of nothing but these is no line. */
const SILENT_TAG = /^(?:!.*|p|version|support|gauge|stat|frame|expire|sound|music)$/;

/** Each tag or entity earns this much expansion, so that definitions cannot multiply the input. */
const CREDIT_PER_TOKEN = 256;
const MAX_CREDIT = 32 * 1024;
const MAX_ENTITY_NESTING = 4;

/** Turns MXP into colour and links on its way to the line builder. */
export class MxpParser implements TextSink, Tokens {
  private readonly tokenizer = new Tokenizer(this);
  private readonly definitions = new Definitions();
  private readonly markup: Markup;
  private defaultMode: Mode = "open";
  private lineMode: Mode = "open";
  private nextTagIsSecure = false;
  private lineIsSilent = false;
  private credit = MAX_CREDIT;
  private nesting = 0;

  /** @param onRequest Gets the secure tags that ask something of the client. */
  constructor(
    private readonly builder: LineBuilder,
    private readonly onRequest: (tag: Tag) => void,
  ) {
    this.markup = new Markup(builder, this.definitions, (cost) => this.afford(cost));
  }

  text(run: string): void {
    let rest = run;
    // In locked text, only the one tag that was announced counts.
    while (this.lineMode === "locked" && this.nextTagIsSecure && rest !== "") {
      this.tokenizer.write(rest.charAt(0));
      rest = rest.slice(1);
    }
    if (this.lineMode === "locked") this.markup.text(rest);
    else this.tokenizer.write(rest);
  }

  sgr(parameters: string): void {
    if (!(this.tokenizer.isInTag && this.isSecure)) this.tokenizer.flush();
    this.builder.sgr(parameters);
  }

  carriageReturn(): void {
    this.tokenizer.flush();
    if (this.builder.line.plain !== "") this.endLine();
    this.builder.carriageReturn();
  }

  lineFeed(): void {
    this.tokenizer.flush();
    const isNoLine = this.lineIsSilent && this.builder.line.plain === "";
    this.endLine();
    if (!isNoLine) this.builder.lineFeed();
  }

  mode(mode: number): void {
    this.tokenizer.flush();
    this.nextTagIsSecure = mode === NEXT_TAG_SECURE;
    if (mode === RESET) {
      this.markup.endLine(false);
      this.builder.sgr("0");
      this.lineMode = this.defaultMode = "open";
    } else if (mode < RESET) this.lineMode = MODES[mode] ?? this.lineMode;
    else if (mode >= FIRST_DEFAULT && mode < FIRST_DEFAULT + MODES.length) {
      this.lineMode = this.defaultMode = MODES[mode - FIRST_DEFAULT] ?? "open";
    }
  }

  flush(): void {
    this.tokenizer.flush();
  }

  plain(text: string): void {
    this.nextTagIsSecure = false;
    this.markup.text(text);
  }

  tag(source: string): void {
    const secure = this.isSecure;
    this.nextTagIsSecure = false;
    this.earn();
    const tag = parseTag(source);
    if (!tag) {
      if (source.startsWith("<!--")) this.lineIsSilent = true;
      else this.plain(source);
      return;
    }
    if (tag.closing) this.markup.close(tag.name);
    else this.open(tag, source, secure);
    if (secure && SILENT_TAG.test(tag.name)) this.lineIsSilent = true;
  }

  entity(source: string): void {
    this.earn();
    const own = this.definitions.entity(source.slice(1, -1));
    if (own === undefined) {
      return this.plain(decodeHTMLStrict(source).replace(/[\x00-\x08\x0a-\x1f\x7f-\x9f]/g, ""));
    }
    if (this.nesting === MAX_ENTITY_NESTING || !this.afford(own.length)) return;
    this.nesting++;
    const inner = new Tokenizer(this);
    inner.write(own);
    inner.flush();
    this.nesting--;
  }

  private get isSecure(): boolean {
    return this.nextTagIsSecure || this.lineMode === "secure";
  }

  private open(tag: Tag, source: string, secure: boolean): void {
    if (this.credit === 0) return;
    const element = this.definitions.element(tag.name);
    if (element && !this.afford(element.size)) return;
    if (secure && tag.name.startsWith("!")) this.definitions.define(tag, source);
    else if (secure || isStyleTag(tag.name) || element?.open) {
      this.markup.open(tag, element, secure);
      if (secure) this.onRequest(tag);
    } else if (!element && looksLikeProse(tag)) this.plain(source);
  }

  private endLine(): void {
    this.markup.endLine(this.defaultMode !== "open");
    this.lineMode = this.defaultMode;
    this.nextTagIsSecure = this.lineIsSilent = false;
  }

  private earn(): void {
    if (this.nesting === 0) this.credit = Math.min(this.credit + CREDIT_PER_TOKEN, MAX_CREDIT);
  }

  private afford(cost: number): boolean {
    const affordable = cost <= this.credit;
    this.credit = Math.max(this.credit - cost, 0);
    return affordable;
  }
}

/** As in `connect <name>`, from a game that agreed to MXP and does not escape its own text. */
function looksLikeProse({ name, named }: Tag): boolean {
  return named.size === 0 && !name.startsWith("!") && !STANDARD_TAG.test(name);
}
