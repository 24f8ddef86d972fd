import type { RuleOf } from "../rules/schema";

type Timer = RuleOf<"timer">;

export class Timers {
  private readonly running = new Map<
    string,
    { rule: Timer; handle: ReturnType<typeof setInterval> }
  >();

  constructor(private readonly fire: (rule: Timer) => void) {}

  /** Runs just these. One that runs already keeps its beat, whatever else was edited. */
  follow(rules: readonly Timer[]): void {
    const wanted = new Map(rules.map((rule) => [`${rule.id} ${rule.seconds}`, rule]));
    for (const [key, { handle }] of this.running) {
      if (wanted.has(key)) continue;
      clearInterval(handle);
      this.running.delete(key);
    }
    for (const [key, rule] of wanted) {
      const tick = (): void => this.fire(this.running.get(key)?.rule ?? rule);
      const handle = this.running.get(key)?.handle ?? setInterval(tick, rule.seconds * 1000);
      this.running.set(key, { rule, handle });
    }
  }
}
