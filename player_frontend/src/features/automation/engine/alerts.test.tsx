import { expect, it, onTestFinished, vi } from "vitest";
import { combine } from "../../../lib/teardown";
import { announcements } from "../../../stores/announcements";
import { screenReaderMode } from "../../../stores/preferences";
import { setSetting } from "../../../stores/settings-store";
import { useToastStore } from "../../../stores/toast-store";
import { press, say, enter, setUpEngineTests } from "../testing/playing";
import { trigger } from "../testing/rules";

setUpEngineTests();

function listen() {
  const heard = { aloud: [] as string[], announced: [] as string[] };
  vi.stubGlobal(
    "SpeechSynthesisUtterance",
    class {
      constructor(readonly text: string) {}
    },
  );
  vi.stubGlobal("speechSynthesis", {
    getVoices: () => [],
    speak: ({ text }: SpeechSynthesisUtterance) => heard.aloud.push(text),
    cancel: () => (heard.aloud.length = 0),
  });
  onTestFinished(
    combine(
      announcements.on((text) => heard.announced.push(text)),
      () => void vi.unstubAllGlobals(),
    ),
  );
  return heard;
}

it("are spoken aloud with no set-up, a few of a flood, until the stop key", async () => {
  const heard = listen();
  await enter([trigger("x", [{ type: "speak", text: "seen" }])]);
  await say(Array(50).fill("x").join("\n"));
  expect(heard).toEqual({ aloud: Array(5).fill("seen"), announced: [] });
  await press("Period", { ctrlKey: true });
  expect(heard.aloud).toEqual([]);
});

it("are left to a screen reader where there is one", async () => {
  const heard = listen();
  await enter([trigger("x", [{ type: "speak", text: "seen" }])]);
  setSetting(screenReaderMode, true);
  await say("x");
  expect(heard).toEqual({ aloud: [], announced: ["seen"] });
});

it("notify in the page while it is in view", async () => {
  await enter([trigger("x", [{ type: "notify", text: "seen" }])]);
  await say("x");
  expect(useToastStore.getState().toasts).toMatchObject([{ text: "seen" }]);
});
