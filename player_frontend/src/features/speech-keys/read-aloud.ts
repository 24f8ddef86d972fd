import { copyText } from "@maid/shared/ui";
import { t } from "i18next";
import { announce } from "../../stores/announcements";

const TWICE_MS = 600;
let last = { key: "", text: "", at: 0 };

/** What the player asks to hear interrupts what is being said. */
export function readAloud(text: string): void {
  announce(text, "urgent");
}

/** Reads the text. The same key again at once copies what it read, even if more has come since. */
export function readOrCopy(key: string, text: string | undefined): void {
  if (key === last.key && Date.now() - last.at < TWICE_MS) {
    last.key = "";
    void copyText(last.text).then((copied) =>
      readAloud(t(copied ? "speech-keys:copied" : "speech-keys:notCopied")),
    );
    return;
  }
  if (text !== undefined) last = { key, text, at: Date.now() };
  readAloud(text ?? t("speech-keys:nothingThere"));
}
