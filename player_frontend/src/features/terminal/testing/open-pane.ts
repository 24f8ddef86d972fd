import i18next from "i18next";
import { onTestFinished, vi } from "vitest";
import { useConnectionStore } from "../../../connection/connection-store";
import { MessageBus } from "../../../connection/message-bus";
import { combine } from "../../../lib/teardown";
import { replaceSettings } from "../../../stores/settings-store";
import { connectTranscriptStore } from "../../../stores/transcript-store";
import terminal from "../locales/en.json";
import { NO_MARKS, useMarksStore } from "../marks-store";
import { Pane } from "../pane";
import { ShownLines } from "../shown-lines";
import { publishView } from "../view-store";
import type { Screen } from "./fake-screen";

await i18next.init({ lng: "en", resources: { en: { terminal } } });

/** A pane on a real transcript and a fake clock. The test file must mock the screen. */
export function openPane({ touch = false } = {}) {
  vi.useFakeTimers();
  vi.stubGlobal("matchMedia", (query: string) => ({
    matches: touch && query === "(pointer: coarse)",
  }));
  replaceSettings({});
  useMarksStore.setState(NO_MARKS);
  useConnectionStore.setState({ commands: [] });
  const [bus, lines, surface] = [new MessageBus(), new ShownLines(), document.createElement("div")];
  const pane = new Pane(surface, lines);
  document.body.append(surface);
  onTestFinished(
    combine(connectTranscriptStore(bus), lines.follow(), publishView(pane), pane.dispose, () =>
      surface.remove(),
    ),
  );
  const screen = pane.screen as unknown as Screen;
  return {
    bus,
    pane,
    screen,
    surface,
    print: (...texts: string[]) => bus.emit("text", { text: texts.join("\n") }),
    /** The rows, once the pane has drawn. */
    seen: () => (vi.advanceTimersByTime(20), screen.text),
  };
}

export function numbers(from: number, to: number) {
  return Array.from({ length: to - from + 1 }, (_, index) => String(from + index));
}
