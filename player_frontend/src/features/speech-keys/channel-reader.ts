import { stripSgr } from "@maid/shared/protocol";
import { t } from "i18next";
import { useChatStore, type ChatMessage } from "../../stores/chat-store";

function describe({ sender, text }: ChatMessage): string {
  const words = stripSgr(text).trim();
  return sender && !words.includes(sender) ? `${sender}: ${words}` : words;
}

/** A place in the chat history, in one channel or in all together. Each method returns what to say. */
export class ChannelReader {
  private channel: string | undefined;
  /** The id of the message last read, which holds still as more arrive. */
  private at = Infinity;

  switchChannel(step: 1 | -1): string {
    const { channels, messages } = useChatStore.getState();
    const ids = [undefined, ...messages.keys()];
    this.channel = ids.at((Math.max(0, ids.indexOf(this.channel)) + step) % ids.length);
    this.at = Infinity;
    const name =
      channels.find(({ id }) => id === this.channel)?.name ??
      this.channel ??
      t("speech-keys:allChannels");
    return t("speech-keys:channel", { name, count: this.messages().length });
  }

  step(step: 1 | -1): string {
    const messages = this.messages();
    const next =
      step === 1
        ? messages.find(({ id }) => id > this.at)
        : messages.findLast(({ id }) => id < this.at);
    return this.moveTo(next) ?? t(step === 1 ? "speech-keys:noLater" : "speech-keys:noEarlier");
  }

  nthLatest(n: number): string | undefined {
    return this.moveTo(this.messages().at(-n));
  }

  private moveTo(message: ChatMessage | undefined): string | undefined {
    if (!message) return undefined;
    this.at = message.id;
    return describe(message);
  }

  private messages(): readonly ChatMessage[] {
    const { messages } = useChatStore.getState();
    if (this.channel !== undefined) return messages.get(this.channel) ?? [];
    return [...messages.values()].flat().sort((a, b) => a.id - b.id);
  }
}
