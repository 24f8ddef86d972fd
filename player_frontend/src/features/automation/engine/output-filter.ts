import type { Line, LineProcessor } from "../../../stores/transcript";
import type { Prompt, PromptProcessor } from "../../../stores/transcript-store";
import type { Hits } from "../matching/pattern-set";
import type { RuleOf } from "../rules/schema";
import { decorate, gags, type Shown } from "./decorate";
import type { RuleBook, TriggerHit } from "./rule-book";

export interface TriggerEffects {
  /** The line is new, and the rule has not yet fired on it. */
  fire(hit: TriggerHit): void;
  /** For every finished line, restored ones too, since a reload empties the chat tabs. */
  copy(tab: string, line: Line): void;
}

interface Waiting {
  texts: (string | undefined)[];
  finish(hitsAt: (index: number) => readonly TriggerHit[], book: RuleBook): void;
}

/** The unfinished line that was last shown. */
interface Preview {
  text: string;
  /** As it was shown, and so spoken. Undefined when it was gagged. */
  shown: string | undefined;
  matched: Set<string>;
  /** It was cleared, or other lines have come since, so the next prompt is a new one, whatever it says. */
  passed: boolean;
}

/** Applies the triggers to lines and prompts, and keeps them in order while a worker is asked. */
export class OutputFilter {
  private waiting: Waiting[] = [];
  private busy = false;
  private preview: Preview | undefined;

  constructor(
    private readonly book: () => RuleBook,
    private readonly effects: TriggerEffects,
  ) {}

  readonly lines: LineProcessor = (lines, commit) =>
    this.enqueue({
      texts: lines.map(({ kind, text }) => (kind === "game" ? text : undefined)),
      finish: (hitsAt, book) => {
        const kept: Line[] = [];
        lines.forEach((line, at) => {
          const shown = line.kind === "game" ? this.finishLine(line, hitsAt(at), book) : line;
          if (shown) kept.push(shown);
        });
        commit(kept);
      },
    });

  readonly prompt: PromptProcessor = (prompt, commit) =>
    this.enqueue({
      texts: [prompt?.text],
      finish: (hitsAt, book) => {
        if (!prompt && this.preview) this.preview.passed = true;
        commit(prompt && this.finishPrompt(prompt, hitsAt(0), book));
      },
    });

  private enqueue(entry: Waiting): void {
    this.waiting.push(entry);
    if (!this.busy) void this.drain();
  }

  private async drain(): Promise<void> {
    this.busy = true;
    while (this.waiting.length > 0) {
      const batch = this.waiting;
      this.waiting = [];
      const book = this.book();
      let hits: Hits<RuleOf<"trigger">> = [];
      try {
        const answer = book.triggers.match(batch.flatMap(({ texts }) => texts));
        hits = Array.isArray(answer) ? answer : await answer;
      } catch (error) {
        // Whatever goes wrong with the rules, the game's text must get through.
        console.error(error);
      }
      let offset = 0;
      for (const { texts, finish } of batch) {
        try {
          finish((index) => book.firing(hits[offset + index] ?? []), book);
        } catch (error) {
          console.error(error);
          finish(() => [], book);
        }
        offset += texts.length;
      }
    }
    this.busy = false;
  }

  private finishLine(line: Line, hits: readonly TriggerHit[], book: RuleBook): Line | undefined {
    const begun =
      this.preview && line.text.startsWith(this.preview.text) ? this.preview : undefined;
    if (begun) this.preview = undefined;
    else if (this.preview) this.preview.passed = true;
    if (hits.length === 0 && (!begun || begun.shown === begun.text)) return line;

    let shown = decorate(line, hits, book.variables);
    if (begun) shown = { ...shown, previewed: startOf(shown, begun.shown) };
    for (const hit of hits) {
      if (line.fresh && !begun?.matched.has(hit.rule.id)) this.effects.fire(hit);
      for (const action of hit.rule.actions) {
        if (action.type === "copy") this.effects.copy(action.tab, shown);
      }
    }
    return gags(hits) ? undefined : shown;
  }

  private finishPrompt(
    prompt: Prompt,
    hits: readonly TriggerHit[],
    book: RuleBook,
  ): Prompt | undefined {
    const earlier = this.preview;
    const grown = earlier && !earlier.passed && prompt.text.startsWith(earlier.text);
    const matched = grown ? earlier.matched : new Set<string>();
    for (const hit of hits) {
      if (prompt.arrival.fresh && !matched.has(hit.rule.id)) this.effects.fire(hit);
      matched.add(hit.rule.id);
    }
    const shown = gags(hits) ? undefined : decorate(prompt, hits, book.variables);
    this.preview = { text: prompt.text, shown: shown?.text, matched, passed: false };
    return shown;
  }
}

function startOf({ text }: Shown, start: string | undefined): string | undefined {
  return start !== undefined && text.startsWith(start) ? start : undefined;
}
