import { toPlainLine } from "@maid/shared/protocol";
import clsx from "clsx";
import { memo, type ReactElement, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { RowComponentProps } from "react-window";
import { StyledText } from "../../components/styled-text";
import { useGameContext } from "../../registry/game-context";
import type { ChatMessage } from "../../stores/chat-store";
import { isOwn, mentions } from "./tabs";

export interface MessageRowProps {
  messages: readonly ChatMessage[];
  ownName: string | undefined;
}

/** The theme's bright colours but for red and white. A name always gets the same one. */
const NAME_COLOURS = [10, 11, 13, 14];

function nameColour(name: string): string {
  const sum = [...name].reduce((total, letter) => total + letter.charCodeAt(0), 0);
  return `var(--ansi-${NAME_COLOURS[sum % NAME_COLOURS.length]})`;
}

type TimeFormats = Record<"short" | "full", Intl.DateTimeFormat>;

/** Making a format costs more than drawing the rest of a row. */
const formats = new Map<string, TimeFormats>();

function formatsFor(language: string): TimeFormats {
  const made = formats.get(language) ?? {
    short: new Intl.DateTimeFormat(language, { timeStyle: "short", hourCycle: "h23" }),
    full: new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "medium" }),
  };
  formats.set(language, made);
  return made;
}

function Said({ message, own }: { message: ChatMessage; own: boolean }): ReactNode {
  const { t } = useTranslation("chat");
  const { kind } = useGameContext().game;
  const { text, recipient } = message;
  const sender = toPlainLine(message.sender ?? "");
  const name = (
    <b
      className="font-semibold"
      style={{ color: own ? "var(--color-accent)" : nameColour(sender) }}
    >
      {sender}
    </b>
  );
  // Other games mostly send the whole sentence, which names its speaker already.
  const plain = toPlainLine(text);
  const isSentence = kind !== "world" && (plain.includes(sender) || (own && /\bYou\b/.test(plain)));
  if (sender === "" || isSentence) {
    const at = sender === "" || text.includes("\x1b") ? -1 : text.indexOf(sender);
    if (at === -1) return <StyledText text={text} />;
    return (
      <>
        {text.slice(0, at)}
        {name}
        {text.slice(at + sender.length)}
      </>
    );
  }
  return (
    <>
      {name}
      {own && recipient && (
        <span className="text-soft"> {t("toWhom", { name: toPlainLine(recipient) })}</span>
      )}{" "}
      <StyledText text={text} />
    </>
  );
}

const Message = memo(function Message({
  message,
  ownName,
}: {
  message: ChatMessage;
  ownName: string | undefined;
}): ReactNode {
  const { t, i18n } = useTranslation("chat");
  const mentioned = mentions(message, ownName);
  const { short, full } = formatsFor(i18n.language);
  return (
    <div
      className={clsx(
        "flex items-baseline gap-2 py-0.5 pr-3",
        mentioned ? "border-warning bg-warning/10 border-l-2 pl-2.5" : "pl-3",
      )}
    >
      <time
        title={full.format(message.time)}
        className="text-muted shrink-0 text-[0.6875rem] tabular-nums"
      >
        {short.format(message.time)}
      </time>
      <p className="min-w-0 wrap-anywhere whitespace-pre-wrap">
        {mentioned && <span className="sr-only">{t("mentionsYou")} </span>}
        <Said message={message} own={isOwn(message, ownName)} />
      </p>
    </div>
  );
});

export function MessageRow(props: RowComponentProps<MessageRowProps>): ReactElement {
  const { index, style, ariaAttributes, messages, ownName } = props;
  const message = messages[index];
  return (
    <div style={style} {...ariaAttributes}>
      {message && <Message message={message} ownName={ownName} />}
    </div>
  );
}
