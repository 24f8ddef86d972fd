import { t } from "i18next";
import { useConnectionStore, type QueuedCommand } from "../../../connection/connection-store";
import type { Teardown } from "../../../lib/teardown";
import type { GameContext } from "../../../registry/game-context";
import { runShortcut } from "../../../registry/shortcuts";
import { playTone } from "../../../stores/sound";
import { printNotice } from "../../../stores/transcript-store";
import type { Step } from "../commands/steps";
import { setVariable } from "../rules/variables";
import { currentSyntax } from "../settings";
import { useActivity } from "./activity";
import { alertPlayer, speak } from "./alerts";
import { asksForPassword } from "./masking";
import { Outbox, type Origin } from "./outbox";
import { Recorder } from "./recorder";
import { defineAlias, switchGroup } from "./rule-commands";
import { runTintinCommand } from "./tintin-commands";

function countKeptBack(commands: readonly QueuedCommand[]): number {
  return commands.filter(({ status, failure }) => status === "held" || failure === "expired")
    .length;
}

/** Carries steps out: the one place where automation sends anything. */
export class Performer {
  readonly recorder: Recorder;
  private readonly outbox = new Outbox(
    (text, origin) => this.transmit(text, origin),
    () => this.showRunning(),
  );
  private readonly waits = new Map<ReturnType<typeof setTimeout>, Origin>();
  private toldForbidden = false;
  private failures = 0;

  constructor(private readonly context: GameContext) {
    this.recorder = new Recorder(context.character.id);
  }

  /** Whether a command that the player types now must wait for earlier ones. */
  get isBehind(): boolean {
    return this.outbox.waiting("player") > 0;
  }

  perform(steps: readonly Step[], origin: Origin): void {
    const { failures } = this;
    for (const [at, step] of steps.entries()) {
      if (this.failures !== failures) return printNotice(t("automation:errors.unsent"), "error");
      if (step.type === "wait") return this.wait(step.seconds, steps.slice(at + 1), origin);
      this.take(step, origin, steps.length === 1 && origin === "player");
    }
  }

  drop(...origins: Origin[]): void {
    for (const [timer, origin] of this.waits) {
      if (!origins.includes(origin)) continue;
      clearTimeout(timer);
      this.waits.delete(timer);
    }
    for (const origin of origins) this.outbox.clear(origin);
  }

  /** After a long break the queue keeps commands back, and what follows must not overtake them. */
  followQueue(): Teardown {
    return useConnectionStore.subscribe(({ commands }, before) => {
      const waiting = this.waits.size + this.outbox.waiting("player");
      if (waiting === 0 || countKeptBack(commands) <= countKeptBack(before.commands)) return;
      this.drop("player", "automatic");
      printNotice(t("automation:errors.unsent"), "error");
    });
  }

  close(): void {
    this.drop("player", "automatic");
    this.outbox.close();
    this.recorder.close();
  }

  /** A step that is all that the player asked for answers them, since nothing else will. */
  private take(step: Exclude<Step, { type: "wait" }>, origin: Origin, answers: boolean): void {
    const characterId = this.context.character.id;
    switch (step.type) {
      case "send":
        return this.send(step.text, origin);
      case "echo":
        return printNotice(step.text);
      case "speak":
        return speak(step.text);
      case "notify":
        return alertPlayer(this.context.game.name, step.text);
      case "sound":
        return playTone(step.tone);
      case "set":
        if (answers) printNotice(`$${step.name} = ${step.text}`);
        return setVariable(step.name, step.text);
      case "alias":
        defineAlias(characterId, step.name, step.text);
        if (step.text.includes(";") && currentSyntax(this.context.game.kind).separator === "")
          printNotice(t("automation:notices.unstacked"), "warning");
        return;
      case "tintin":
        return void runTintinCommand(characterId, step.text);
      case "group": {
        const { name } = step;
        const enabled = switchGroup(characterId, name, step.enabled);
        if (enabled === undefined) printNotice(t("automation:errors.noGroup", { name }), "error");
        else if (answers)
          printNotice(t(`automation:notices.group${enabled ? "On" : "Off"}`, { name }));
        return;
      }
      case "record":
        return this.recorder.toggle(step.name);
      case "stop":
        return runShortcut("stop");
      case "resume":
        return runShortcut("automation.resume");
    }
  }

  private wait(seconds: number, rest: readonly Step[], origin: Origin): void {
    const timer = setTimeout(() => {
      this.waits.delete(timer);
      this.perform(rest, origin);
      this.showRunning();
    }, seconds * 1000);
    this.waits.set(timer, origin);
    this.showRunning();
  }

  private send(text: string, origin: Origin): void {
    if (origin === "automatic" && !this.maySendByItself()) return;
    if (this.outbox.add(text, origin)) return;
    this.drop("automatic");
    useActivity.setState({ paused: true });
    printNotice(t("automation:errors.rate"), "error");
  }

  private maySendByItself(): boolean {
    if (this.context.game.automation) return !useActivity.getState().paused;
    if (!this.toldForbidden) printNotice(t("automation:forbidden"), "warning");
    this.toldForbidden = true;
    return false;
  }

  private transmit(text: string, origin: Origin): void {
    this.recorder.deaf = origin === "automatic";
    const accepted = this.context.connection.send(text, { masked: asksForPassword() });
    this.recorder.deaf = false;
    if (accepted) return;
    // With one step missing, the rest of a walk would lead somewhere else.
    this.failures++;
    if (this.outbox.waiting(origin) > 0) printNotice(t("automation:errors.unsent"), "error");
    this.drop(origin);
  }

  private showRunning(): void {
    const running = this.isBehind || [...this.waits.values()].includes("player");
    if (running !== useActivity.getState().running) useActivity.setState({ running });
  }
}
