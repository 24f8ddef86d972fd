import type { Line } from "../text/line";
import type { LineReader, Screen } from "../text/screen";
import { ChatMatcher } from "./chat-matcher";
import { defined } from "./fields";
import type { ChatMessage, Model } from "./model";
import { matchChat, matchPrompt, matchStockPrompt, type Patterns } from "./patterns";
import { updateVitals } from "./readers/vitals";

/** Finds vitals and chat in a game's text, and pairs chat packages with their lines. */
export class TextReader implements LineReader {
  /** Cleared once the game sends vitals itself, as players can forge a prompt. */
  usesStockPrompts = true;
  private matcher: ChatMatcher | undefined;

  constructor(
    private readonly patterns: Patterns | undefined,
    private readonly screen: Screen,
    private readonly model: Model,
  ) {}

  /** From now on, any line may turn out to have a package. */
  watchForChat(): ChatMatcher {
    return (this.matcher ??= new ChatMatcher(this.screen));
  }

  readChatPackage(message: ChatMessage): void {
    if (message.text !== "" && this.watchForChat().expect(message)) this.showInPanel(message);
  }

  readLine(line: Line): boolean {
    const claim = this.matcher?.claim(line.plain);
    if (claim) {
      if (line.channel !== "prompt") line.channel = "chat";
      return claim === "shown";
    }
    const message = this.patterns && matchChat(line.plain, this.patterns.chat);
    this.matcher?.remember(line.plain, message !== undefined);
    if (message) {
      if (line.channel !== "prompt") line.channel = "chat";
      this.showInPanel(message);
    } else this.readUnfinished(line.plain);
    return true;
  }

  readUnfinished(plain: string): void {
    const own = this.patterns && matchPrompt(plain, this.patterns.prompts);
    const figures = own ?? (this.usesStockPrompts ? matchStockPrompt(plain) : undefined);
    if (figures) updateVitals(figures, this.model);
  }

  finish(): void {
    this.matcher?.finish();
  }

  close(): void {
    this.matcher?.close();
  }

  private showInPanel({ timestamp = Date.now(), ...message }: ChatMessage): void {
    this.model.emit("Comm.Channel.Text", defined({ ...message, timestamp }));
  }
}
