// The interface between MAID and a plugin. It imports nothing, so that a plugin's author can copy it.

/** A plugin module's default export. */
export interface ClientPlugin {
  manifest: PluginManifest;
  onLoad(api: PluginAPI): void | Promise<void>;
  /** Panels, commands and subscriptions are removed without it. It is for timers and the like. */
  onUnload?(): void;
}

export interface PluginManifest {
  id: string;
  name: string;
  version: string;
  author: string;
  description: string;
  /**
   * `read:text`, `read:vitals`, `read:room`, `read:inventory`, `read:chat`, `read:quests`,
   * `read:gmcp:NAME` for a package and all under it, and `send:commands`.
   */
  permissions: string[];
}

export interface PluginAPI {
  registerPanel(config: PanelConfig): PanelHandle;
  /** Takes over each line that the player enters with `name` as its first word. */
  registerCommand(name: string, handler: CommandHandler): void;
  /**
   * Events are `text`, `vitals`, `room`, `inventory`, `chat`, `quests` and `gmcp:NAME`. The handler
   * gets a copy of the data, the current state first. It throws for an event that is not permitted.
   * @returns A function that unsubscribes.
   */
  subscribe(event: string, handler: (data: unknown, packageName: string) => void): () => void;
  showNotification(text: string, level?: "info" | "warning"): void;
  /** Adds texts by language code, and returns a function that gives one in the player's language. */
  addTexts(texts: Record<string, Record<string, string>>): Translate;
}

export type Translate = (key: string, values?: Record<string, string | number>) => string;

/** It gets the rest of the line. With `send:commands`, text that it returns goes to the game. */
export type CommandHandler = (args: string) => unknown;

export interface PanelConfig {
  id: string;
  title?: string | (() => string);
  side?: "left" | "right";
  /**
   * Draws into the element each time the panel comes into view, and may return a function that
   * cleans up. With `send:commands`, the player's click on a `data-command` button sends its value.
   */
  render?(container: HTMLElement): unknown;
  /** In place of `render`: text with simple markup, which is sanitised. */
  html?: string;
}

export interface PanelHandle {
  setHtml(html: string): void;
  remove(): void;
}
