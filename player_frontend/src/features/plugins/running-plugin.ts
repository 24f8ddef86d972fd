import { isKnownPackage, packageSchemas } from "@maid/shared/protocol";
import i18next from "i18next";
import { create, type StoreApi, type UseBoundStore } from "zustand";
import type { Teardown } from "../../lib/teardown";
import type { ClientPlugin, CommandHandler, PluginAPI, Translate } from "../../plugins/plugin-api";
import type { GameContext } from "../../registry/game-context";
import { inputHandlers } from "../../registry/input";
import { showToast } from "../../stores/toast-store";
import { transcript } from "../../stores/transcript-store";
import { reasonOf } from "./load-plugin";
import { familyOf, isWithin, maySubscribe, SEND } from "./permissions";
import { registerPluginPanel } from "./plugin-panel";

type Handler = Parameters<PluginAPI["subscribe"]>[1];

/** Ahead of the player's aliases, which take every line that reaches them. */
const COMMAND_ORDER = 5;

/** One plugin, from `onLoad` to `onUnload`, and the only way in which it reaches the client. */
export class RunningPlugin {
  /** Why it stopped, once its code has thrown. Its panels then say so, and all else goes on. */
  readonly useFault: UseBoundStore<StoreApi<{ reason?: string }>> = create(() => ({}));
  /** A copy, as the plugin could add to its own. */
  private readonly permissions: readonly string[];
  private readonly hooks: Teardown[] = [];
  private readonly panels: Teardown[] = [];
  private stopped = false;

  constructor(
    private readonly plugin: ClientPlugin,
    private readonly context: Pick<GameContext, "bus" | "connection">,
  ) {
    this.permissions = [...plugin.manifest.permissions];
    this.guard(() => plugin.onLoad(this.api()));
  }

  stop(): void {
    this.unload();
    for (const remove of this.panels.splice(0)) remove();
  }

  /** Runs the plugin's code, which may be asynchronous. */
  readonly guard = (run: () => unknown): unknown => {
    try {
      const result = run();
      return result instanceof Promise
        ? result.catch((error: unknown) => this.fail(error))
        : result;
    } catch (error) {
      return this.fail(error);
    }
  };

  readonly send = (command: string): void => {
    if (!this.permissions.includes(SEND))
      throw new Error(i18next.t("plugins:notPermitted", { what: SEND }));
    // A command's handler may answer after the plugin was switched off.
    if (!this.stopped) this.context.connection.send(command);
  };

  private fail(error: unknown): void {
    console.warn(`The plugin ${this.plugin.manifest.id} failed.`, error);
    if (this.stopped) return;
    this.useFault.setState({ reason: reasonOf(error) });
    showToast(
      i18next.t("plugins:failed", { name: this.plugin.manifest.name, reason: reasonOf(error) }),
      "warning",
    );
    this.unload();
  }

  private unload(): void {
    if (this.stopped) return;
    this.stopped = true;
    for (const remove of this.hooks.splice(0)) remove();
    this.guard(() => this.plugin.onUnload?.());
  }

  /** A timer of the plugin's may call the API after the plugin has stopped. */
  private keep(list: Teardown[], remove: Teardown): Teardown {
    if (this.stopped) remove();
    else list.push(remove);
    return remove;
  }

  private api(): PluginAPI {
    const { id, name } = this.plugin.manifest;
    return Object.freeze<PluginAPI>({
      registerPanel: (config) => {
        const handle = registerPluginPanel(
          `plugin.${id}.${config.id}`,
          { title: name, ...config },
          this,
        );
        this.keep(this.panels, handle.remove);
        return handle;
      },
      registerCommand: (word, handler) =>
        void this.keep(this.hooks, this.addCommand(word, handler)),
      subscribe: (event, handler) => this.keep(this.hooks, this.subscribe(event, handler)),
      showNotification: (text, level) => {
        if (!this.stopped) showToast(`${name}: ${text}`, level === "warning" ? level : "info");
      },
      addTexts: (texts): Translate => {
        const ns = `plugin-${id}`;
        for (const [language, bundle] of Object.entries(texts))
          i18next.addResourceBundle(language, ns, bundle);
        return (key, values) => i18next.t(key, { ns, replace: values });
      },
    });
  }

  private addCommand(word: string, handler: CommandHandler): Teardown {
    return inputHandlers.register({
      id: `plugin.${this.plugin.manifest.id}.${word}`,
      order: COMMAND_ORDER,
      handle: (text) => {
        const [, first = "", args = ""] = /^\s*(\S+)\s*(.*)$/.exec(text) ?? [];
        if (first.toLowerCase() !== word.toLowerCase()) return false;
        this.guard(async () => {
          const command = await handler(args);
          if (typeof command === "string") this.send(command);
        });
        return true;
      },
    });
  }

  private subscribe(event: string, handler: Handler): Teardown {
    if (!maySubscribe(this.permissions, event))
      throw new Error(i18next.t("plugins:notPermitted", { what: event }));
    const family = familyOf(event);
    if (family === undefined) {
      return transcript.appended.on((lines) => {
        for (const { kind, text, channel, time, fresh } of lines) {
          if (kind === "game" && !this.stopped)
            this.guard(() => handler({ text, channel, time, fresh }, "text"));
        }
      });
    }
    const { bus, connection } = this.context;
    connection.subscribe(family);
    connection.sendPackage("Core.Refresh", [family]);
    return bus.on("gmcp", ({ package: name, data }) => {
      if (!isWithin(name, family)) return;
      if (isKnownPackage(name) && !packageSchemas[name].safeParse(data).success) return;
      this.guard(() => handler(structuredClone(data), name));
    });
  }
}
