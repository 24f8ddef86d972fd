import { Button, Checkbox, Select, TextArea } from "@maid/shared/ui";
import { useEffect, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { announce } from "../../stores/announcements";
import { useChatStore } from "../../stores/chat-store";
import { setSetting, useSetting } from "../../stores/settings-store";
import { speechFilters, speechVoice, unspokenChannels } from "../../stores/speech-settings";

export function SpokenChannels(): ReactNode {
  const { t } = useTranslation("speech-keys");
  const unspoken = useSetting(unspokenChannels);
  const { channels, messages } = useChatStore();
  const ids = new Set([
    "combat",
    "chat",
    ...channels.map(({ id }) => id),
    ...messages.keys(),
    ...unspoken,
  ]);
  const nameOf = (id: string): string =>
    id === "combat" || id === "chat"
      ? t(`rows.${id}`)
      : (channels.find((channel) => channel.id === id)?.name ?? id);
  const toggle = (id: string, spoken: boolean): void =>
    setSetting(
      unspokenChannels,
      spoken ? unspoken.filter((other) => other !== id) : [...unspoken, id],
    );
  return (
    <div className="flex flex-wrap gap-x-5 gap-y-1">
      {[...ids].map((id) => (
        <Checkbox
          key={id}
          label={nameOf(id)}
          checked={!unspoken.includes(id)}
          onChange={(event) => toggle(id, event.target.checked)}
        />
      ))}
    </div>
  );
}

export function SpeechFilters(): ReactNode {
  const { t } = useTranslation("speech-keys");
  return (
    <TextArea
      label={t("rows.filtersLabel")}
      rows={4}
      spellCheck={false}
      value={useSetting(speechFilters)}
      onChange={(event) => setSetting(speechFilters, event.target.value)}
    />
  );
}

/** Browsers find their voices some time after they are first asked. */
export function VoicePicker(): ReactNode {
  const { t } = useTranslation("speech-keys");
  const [voices, setVoices] = useState(() => speechSynthesis.getVoices());
  useEffect(() => {
    const update = (): void => setVoices(speechSynthesis.getVoices());
    speechSynthesis.addEventListener("voiceschanged", update);
    return () => speechSynthesis.removeEventListener("voiceschanged", update);
  }, []);
  return (
    <div className="flex items-end gap-2">
      <Select
        className="flex-1"
        label={t("rows.voiceLabel")}
        value={useSetting(speechVoice)}
        onChange={(event) => setSetting(speechVoice, event.target.value)}
      >
        <option value="">{t("rows.defaultVoice")}</option>
        {voices.map(({ name, voiceURI }) => (
          <option key={voiceURI}>{name}</option>
        ))}
      </Select>
      <Button onClick={() => announce(t("rows.sample"), "urgent")}>{t("rows.try")}</Button>
    </div>
  );
}
