import { PASSWORD_STARS } from "@maid/shared/protocol";
import { uniqueId } from "@maid/shared/socket";
import { t } from "i18next";
import { useConnectionStore } from "../../../connection/connection-store";
import type { Teardown } from "../../../lib/teardown";
import { keysOf, shortcuts } from "../../../registry/shortcuts";
import { printNotice } from "../../../stores/transcript-store";
import { isStep } from "../commands/speedwalk";
import { MAX_COMMANDS, MAX_WALK } from "../commands/steps";
import { escapeTemplate } from "../commands/template";
import { allGroups, defaultGroup, isFor, saveRule } from "../rules/groups";
import type { RuleOf } from "../rules/schema";
import { useActivity } from "./activity";

const QUICK_KEYS = [..."123456789"].map((digit) => `Ctrl+${digit}`);

/** Turns the commands that the player sends, by keyboard, link or button, into a macro. */
export class Recorder {
  /** Set while a trigger or a timer sends. */
  deaf = false;
  readonly close: Teardown;

  constructor(private readonly characterId: string) {
    this.close = useConnectionStore.subscribe(({ commands }, before) => {
      const latest = commands.at(-1);
      if (!latest || this.deaf || latest.status === "failed") return;
      if (!before.commands.some(({ id }) => id === latest.id)) this.note(latest.shown);
    });
  }

  toggle(name = ""): void {
    if (useActivity.getState().recording) return this.finish();
    useActivity.setState({ recording: { name, commands: [] } });
    printNotice(t("automation:record.started"));
  }

  private note(command: string): void {
    const { recording } = useActivity.getState();
    if (!recording || command === "" || command.includes(PASSWORD_STARS)) return;
    const commands = [...recording.commands, command];
    useActivity.setState({ recording: { ...recording, commands } });
    const steps = commands.filter(isStep).length;
    if (steps < MAX_WALK && commands.length - steps < MAX_COMMANDS) return;
    printNotice(t("automation:record.full"), "warning");
    this.finish();
  }

  private finish(): void {
    const { recording } = useActivity.getState();
    useActivity.setState({ recording: undefined });
    if (!recording?.commands.length) return printNotice(t("automation:record.empty"));
    const macro = this.macroOf(recording.name, recording.commands);
    saveRule(macro, defaultGroup(this.characterId));
    const { name, key } = macro;
    printNotice(
      t(key ? "automation:record.savedWithKey" : "automation:record.saved", { name, key }),
    );
  }

  private macroOf(wanted: string, commands: readonly string[]): RuleOf<"macro"> {
    const rules = allGroups().flatMap((group) =>
      isFor(group, this.characterId) ? group.rules : [],
    );
    const names = new Set(rules.map((rule) => rule.kind === "macro" && rule.name.toLowerCase()));
    // Under the screen-reader scheme these keys read lines, and would never play the macro.
    const keys = new Set([
      ...shortcuts.all().flatMap(keysOf),
      ...rules.map((rule) => "key" in rule && rule.key),
    ]);
    let name = wanted;
    for (let number = wanted ? 2 : 1; name === "" || names.has(name.toLowerCase()); number++) {
      name = `${wanted || "macro"}${number}`;
    }
    return {
      kind: "macro",
      id: uniqueId(),
      enabled: true,
      name,
      key: QUICK_KEYS.find((key) => !keys.has(key)) ?? "",
      delay: 0,
      // They were expanded as they were recorded.
      actions: [{ type: "send", text: commands.map(escapeTemplate).join("\n"), raw: true }],
    };
  }
}
