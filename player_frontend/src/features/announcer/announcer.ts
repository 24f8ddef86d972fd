import { t } from "i18next";
import { getSetting } from "../../stores/settings-store";
import { combatSummaries, summarySeconds, unspokenChannels } from "../../stores/speech-settings";
import type { Line } from "../../stores/transcript";
import type { Prompt } from "../../stores/transcript-store";
import { FloodGate } from "./flood-gate";
import { LinePicker } from "./line-picker";
import { looksFinished } from "./prompts";
import { summariseCombat } from "./summarise-combat";
import { isFiltered, isUnspoken } from "./unspoken";

/** What was missed longer ago than this is no longer news, and waits in review. */
const LONG_ABSENCE_MS = 60_000;
/** How long a line that lag may have cut short is given to go on. */
const LAG_MS = 1000;
/** How long a chat line waits for the package that names its channel. */
const CHANNEL_MS = 150;

type Timer = ReturnType<typeof setTimeout>;

/** Turns the transcript into what is said: each new line once, and in order. */
export class Announcer {
  private readonly picker = new LinePicker();
  private readonly gate = new FloodGate((count) => this.say(t("announcer:waiting", { count })));
  private combat: string[] = [];
  private delayed: (() => void)[] | undefined;
  private timers: Partial<Record<"lag" | "combat" | "channel", Timer>> = {};

  constructor(private readonly say: (text: string) => void) {}

  lines(lines: readonly Line[]): void {
    if (lines.some(({ kind }) => kind === "game")) clearTimeout(this.timers.lag);
    const needsChannel =
      getSetting(unspokenChannels).length > 0 && lines.some(({ channel }) => channel === "chat");
    if (needsChannel && !this.delayed) {
      this.delayed = [];
      this.timers.channel = setTimeout(() => this.runDelayed(), CHANNEL_MS);
    }
    this.inOrder(() => lines.forEach((line) => this.line(line)));
  }

  prompt(prompt: Prompt | undefined): void {
    clearTimeout(this.timers.lag);
    if (!prompt) return;
    const speak = (): void =>
      this.inOrder(() => {
        const words = this.picker.prompt(prompt.text);
        if (words !== "" && !isFiltered(prompt.text)) this.say(words);
      });
    if (looksFinished(prompt.text)) speak();
    else this.timers.lag = setTimeout(speak, LAG_MS);
  }

  stop(): void {
    Object.values(this.timers).forEach(clearTimeout);
    this.gate.stop();
  }

  private inOrder(step: () => void): void {
    if (this.delayed) this.delayed.push(step);
    else step();
  }

  private runDelayed(): void {
    const steps = this.delayed ?? [];
    this.delayed = undefined;
    for (const step of steps) step();
  }

  private line(line: Line): void {
    if (line.origin === "restored") return;
    // In a flood, working out the words of a line that is only counted would be most of the work.
    if (line.kind === "game" && this.gate.isShut())
      return line.text === "" ? undefined : this.gate.hold();
    const words = this.picker.line(line);
    if (words === "" || isUnspoken(line)) return;
    // The server's and the page's own notices are few, and always matter.
    if (line.kind !== "game") return this.say(words);
    if (line.origin === "missed" && Date.now() - line.time > LONG_ABSENCE_MS)
      return this.gate.hold();
    this.gate.pass();
    if (line.channel === "combat" && getSetting(combatSummaries)) this.addToSummary(words);
    else this.say(words);
  }

  private addToSummary(words: string): void {
    if (this.combat.push(words) > 1) return;
    this.timers.combat = setTimeout(
      () => {
        this.say(summariseCombat(this.combat));
        this.combat = [];
      },
      getSetting(summarySeconds) * 1000,
    );
  }
}
