import { t } from "i18next";
import { speakable } from "../../lib/speakable";
import type { Shortcut } from "../../registry/shortcuts";
import { silenceRequests } from "../../stores/announcements";
import { transcript } from "../../stores/transcript-store";
import { ChannelReader } from "./channel-reader";
import { describeEffects, describeRoom, describeVitals } from "./describe-state";
import { byScheme } from "./key-scheme";
import { readAloud, readOrCopy } from "./read-aloud";

/** The key 0 stands for the tenth. */
const NUMBERS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
/** Ahead of macros, which have Ctrl+digit under the standard scheme. */
const ORDER = 10;

function nthLatestLine(n: number): string | undefined {
  return transcript
    .lines(500)
    .filter(
      ({ kind, channel, text }) =>
        kind !== "echo" && channel !== "prompt" && speakable(text) !== "",
    )
    .at(-n)?.text;
}

function reading(name: string, keys: string[], describe: () => string): Shortcut {
  return {
    id: `speech.${name}`,
    label: () => t(`speech-keys:keys.${name}`),
    keys,
    run: () => readAloud(describe()),
  };
}

export function speechShortcuts(): Shortcut[] {
  const chat = new ChannelReader();
  const lines = NUMBERS.map((n) => ({
    id: `speech.line${n}`,
    label: () => t("speech-keys:keys.line", { n }),
    // Alt+digit alone types characters on a Mac, so only those who ask for it get it.
    keys: byScheme([`Alt+Shift+${n % 10}`], [`Ctrl+${n % 10}`]),
    order: ORDER,
    run: () => readOrCopy(`line${n}`, nthLatestLine(n)),
  }));
  const messages = NUMBERS.map((n) => ({
    id: `speech.message${n}`,
    label: () => t("speech-keys:keys.message", { n }),
    keys: byScheme([], [`Alt+${n % 10}`]),
    order: ORDER,
    run: () => readOrCopy(`message${n}`, chat.nthLatest(n)),
  }));
  const silence = (): false => {
    silenceRequests.emit();
    // Escape goes on to close or clear whatever else it would.
    return false;
  };
  return [
    ...lines,
    ...messages,
    reading("earlier", ["Alt+ArrowUp"], () => chat.step(-1)),
    reading("later", ["Alt+ArrowDown"], () => chat.step(1)),
    reading("previousChannel", ["Alt+Shift+ArrowUp"], () => chat.switchChannel(-1)),
    reading("nextChannel", ["Alt+Shift+ArrowDown"], () => chat.switchChannel(1)),
    reading("vitals", ["Alt+Shift+V"], describeVitals),
    reading("room", ["Alt+Shift+R"], describeRoom),
    reading("effects", ["Alt+Shift+E"], describeEffects),
    {
      id: "speech.stop",
      label: () => t("speech-keys:keys.stop"),
      keys: ["Alt+Shift+X", "Escape"],
      inDialogs: true,
      order: ORDER,
      run: silence,
    },
  ];
}
