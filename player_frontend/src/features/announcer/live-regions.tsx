import { useLayoutEffect, useRef, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { combine } from "../../lib/teardown";
import { announcements, silenceRequests, type Urgency } from "../../stores/announcements";
import { getSetting, useSetting, watchSetting } from "../../stores/settings-store";
import { browserSpeech } from "../../stores/speech-settings";
import { stopRequests } from "../../stores/stop-signal";
import { transcript, usePromptStore } from "../../stores/transcript-store";
import { Announcer } from "./announcer";
import { BrowserVoice } from "./browser-voice";
import { RegionWriter } from "./region-writer";

const PASSAGES_KEPT = 200;
const NOTICES_KEPT = 5;

const usesOwnVoice = (): boolean => getSetting(browserSpeech) && "speechSynthesis" in window;

export function LiveRegions(): ReactNode {
  const { t } = useTranslation("announcer");
  const log = useRef<HTMLDivElement>(null);
  const polite = useRef<HTMLDivElement>(null);
  const urgent = useRef<HTMLDivElement>(null);
  // With the browser speaking, a screen reader must not say it all a second time.
  const silent = useSetting(browserSpeech) && usesOwnVoice();

  useLayoutEffect(() => {
    const voice = new BrowserVoice();
    const output = new RegionWriter(log.current, PASSAGES_KEPT);
    const notices = {
      polite: new RegionWriter(polite.current, NOTICES_KEPT),
      urgent: new RegionWriter(urgent.current, NOTICES_KEPT, 0),
    };
    const speak = (text: string, urgency: Urgency): void => {
      if (usesOwnVoice()) voice.say(text, urgency);
    };
    const announcer = new Announcer((text) => {
      output.add(text);
      speak(text, "polite");
    });
    return combine(
      transcript.appended.on((lines) => announcer.lines(lines)),
      usePromptStore.subscribe(({ prompt }) => announcer.prompt(prompt)),
      announcements.on((text, urgency) => {
        notices[urgency].add(text);
        speak(text, urgency);
      }),
      silenceRequests.on(() => voice.stop()),
      stopRequests.on(() => voice.stop()),
      watchSetting(browserSpeech, () => voice.stop()),
      () => announcer.stop(),
      () => voice.stop(),
    );
  }, []);

  return (
    <section aria-label={t("region")} className="sr-only contain-strict *:whitespace-pre">
      <div
        ref={log}
        role="log"
        aria-label={t("gameOutput")}
        aria-live={silent ? "off" : "polite"}
        aria-relevant="additions"
      />
      <div ref={polite} aria-live={silent ? "off" : "polite"} aria-relevant="additions" />
      <div ref={urgent} aria-live={silent ? "off" : "assertive"} aria-relevant="additions" />
    </section>
  );
}
