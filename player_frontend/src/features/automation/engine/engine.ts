import { t } from "i18next";
import { isConnected, useConnectionStore } from "../../../connection/connection-store";
import { combine, type Teardown } from "../../../lib/teardown";
import type { GameContext } from "../../../registry/game-context";
import { submitInput } from "../../../registry/input";
import { silenceRequests } from "../../../stores/announcements";
import { copyToChatTab } from "../../../stores/chat-store";
import { useSettingsStore } from "../../../stores/settings-store";
import { stopRequests } from "../../../stores/stop-signal";
import { printNotice } from "../../../stores/transcript-store";
import { Expansion } from "../commands/expansion";
import { ExpansionError, type Step } from "../commands/steps";
import type { Captures } from "../commands/template";
import { startWorker } from "../matching/start-worker";
import { Watchdog, type StartWorker } from "../matching/watchdog";
import { describeFault, ruleTitle } from "../rules/describe";
import { allGroups, isFor, switchRule } from "../rules/groups";
import { sends, type ActingRule, type Group, type PatternRule, type RuleOf } from "../rules/schema";
import { keepVariables, useVariables } from "../rules/variables";
import { currentSyntax } from "../settings";
import { useActivity } from "./activity";
import { stopSpeaking } from "./alerts";
import { adoptRemappedKeys, bindKeys, walkByKeypad } from "./keys";
import { asksForPassword, followMasking, noteOpenInput } from "./masking";
import { OutputFilter } from "./output-filter";
import type { Origin } from "./outbox";
import { Performer } from "./performer";
import { RuleBook } from "./rule-book";
import { watchState } from "./state-triggers";
import { Timers } from "./timers";

const LOOKS = new Set(["highlight", "gag", "substitute", "copy"]);

/** Joins the stored rules to the game, for as long as one character is played. */
export class Engine {
  readonly output: OutputFilter;
  readonly performer: Performer;
  readonly close: Teardown;
  private readonly watchdog: Watchdog;
  private readonly timers = new Timers((rule) => this.tick(rule));
  private groups: readonly Group[] = [];
  private book: RuleBook;
  private unbindKeys: Teardown | undefined;
  /** Expansions take turns, so that each sees the variables that the last one set. */
  private turn: Promise<unknown> = Promise.resolve();
  private stops = 0;

  constructor(
    private readonly context: GameContext,
    start: StartWorker = startWorker,
  ) {
    const saveVariables = keepVariables(context.character.id);
    this.performer = new Performer(context);
    this.watchdog = new Watchdog(start, () =>
      printNotice(t("automation:errors.noWorker"), "error"),
    );
    this.book = this.readRules();
    this.output = new OutputFilter(() => this.book, {
      fire: ({ rule, found }) => this.fire(rule, found[0]?.captures ?? []),
      copy: (tab, line) => copyToChatTab(tab, line.styled, line),
    });
    this.close = combine(
      useSettingsStore.subscribe(() => {
        if (allGroups() !== this.groups) this.book = this.readRules();
      }),
      useVariables.subscribe(({ values }, before) => {
        const changed = (name: string): boolean => values.get(name) !== before.values.get(name);
        if (this.book.patternVariables.some(changed)) this.book = this.readRules();
      }),
      watchState(
        context.bus,
        () => this.book.all("state"),
        (rule, value) => this.fire(rule, [value, value]),
      ),
      walkByKeypad(
        (key) => this.book.rules.some((rule) => "key" in rule && rule.key === key),
        (command) => submitInput(context.connection, command),
      ),
      adoptRemappedKeys(),
      followMasking(),
      this.performer.followQueue(),
      stopRequests.on(() => this.stop()),
      silenceRequests.on(stopSpeaking),
      stopSpeaking,
      // The rest of a walk means nothing in another session.
      context.bus.on("reset", () => this.performer.drop("player", "automatic")),
      () => this.end(),
      saveVariables,
    );
  }

  /** False for a line that is to go to the game as it was typed. */
  async handleInput(line: string): Promise<boolean> {
    noteOpenInput();
    let untouched = false;
    await this.expand("player", async (expansion) => {
      const steps = await expansion.ofTyped(line);
      const [first] = steps;
      const same = steps.length === 1 && first?.type === "send" && first.text === line;
      untouched = same && !this.performer.isBehind;
      return untouched ? [] : steps;
    });
    return !untouched;
  }

  run(rule: ActingRule, origin: Origin, captures?: Captures): void {
    void this.expand(origin, (expansion) => expansion.ofRule(rule, ruleTitle(rule), captures));
  }

  private expand(
    origin: Origin,
    read: (expansion: Expansion) => Promise<Step[]>,
  ): Promise<unknown> {
    const { stops } = this;
    this.turn = this.turn
      .then(async () => {
        const vocabulary = this.book.vocabulary(currentSyntax(this.context.game.kind));
        const steps = await read(new Expansion(vocabulary));
        if (stops === this.stops) this.performer.perform(steps, origin);
      })
      .catch((error: unknown) => {
        if (error instanceof ExpansionError) printNotice(describeFault(error), "error");
        else console.error(error);
      });
    return this.turn;
  }

  private fire(rule: ActingRule, values: readonly string[]): void {
    if (rule.actions.every(({ type }) => LOOKS.has(type))) return;
    this.run(rule, "automatic", { values, trusted: false });
  }

  private tick(rule: RuleOf<"timer">): void {
    const resting = useActivity.getState().paused || asksForPassword();
    if (resting || !isConnected(useConnectionStore.getState())) return;
    this.run(rule, "automatic");
    if (rule.once) switchRule(rule.id, { enabled: false });
  }

  private readRules(): RuleBook {
    this.groups = allGroups();
    const own = this.groups.filter((group) => isFor(group, this.context.character.id));
    const book = new RuleBook(own, { watchdog: this.watchdog, onSlow: switchOffSlow });
    this.timers.follow(book.all("timer"));
    this.unbindKeys?.();
    this.unbindKeys = bindKeys([...book.all("key"), ...book.all("macro")], (rule) =>
      this.run(rule, "player"),
    );
    return book;
  }

  /** Emptying the queue is not enough: the game's answer would set a looping trigger off again. */
  private stop(): void {
    this.stops++;
    stopSpeaking();
    this.performer.drop("player", "automatic");
    const sendsByItself = this.book.rules.some(
      (rule) => rule.kind === "timer" || (["trigger", "state"].includes(rule.kind) && sends(rule)),
    );
    if (sendsByItself) useActivity.setState({ paused: true });
  }

  private end(): void {
    this.stops++;
    this.timers.follow([]);
    this.unbindKeys?.();
    this.performer.close();
    this.watchdog.close();
    useActivity.setState(useActivity.getInitialState());
  }
}

function switchOffSlow(rule: PatternRule): void {
  switchRule(rule.id, { enabled: false, slow: true });
  printNotice(t("automation:errors.slow", { name: ruleTitle(rule) }), "error");
}
