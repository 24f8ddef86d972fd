import { t } from "i18next";
import type { SettingRow } from "../../registry/setting-rows";
import { screenReaderMode } from "../../stores/preferences";
import {
  browserSpeech,
  combatSummaries,
  speechRate,
  summarySeconds,
} from "../../stores/speech-settings";
import { KEY_SCHEMES, keyScheme } from "./key-scheme";
import { SpeechFilters, SpokenChannels, VoicePicker } from "./speech-controls";

function row(name: string): Pick<SettingRow, "id" | "section" | "label" | "hint"> {
  return {
    id: `speech.${name}`,
    section: "speech",
    label: () => t(`speech-keys:rows.${name}`),
    hint: () => t(`speech-keys:hints.${name}`),
  };
}

export function speechRows(): SettingRow[] {
  const schemes = (): { value: string; label: string }[] =>
    KEY_SCHEMES.map((value) => ({ value, label: t(`speech-keys:schemes.${value}`) }));
  const ownVoice: SettingRow[] = [
    { ...row("browser"), type: "toggle", setting: browserSpeech },
    { ...row("rate"), type: "range", setting: speechRate, min: 0.5, max: 4, step: 0.1 },
    { ...row("voice"), type: "custom", Content: VoicePicker },
  ];
  return [
    { ...row("mode"), type: "toggle", setting: screenReaderMode, order: 0 },
    { ...row("scheme"), type: "choice", setting: keyScheme, options: schemes },
    { ...row("channels"), type: "custom", Content: SpokenChannels },
    { ...row("filters"), type: "custom", Content: SpeechFilters },
    { ...row("summaries"), type: "toggle", setting: combatSummaries },
    { ...row("summarySeconds"), type: "number", setting: summarySeconds, min: 3, max: 5 },
    ...("speechSynthesis" in window ? ownVoice : []),
  ];
}
