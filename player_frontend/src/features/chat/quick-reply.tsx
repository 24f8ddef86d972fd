import { Button } from "@maid/shared/ui";
import { useRef, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useAct, useActions } from "../../components/actions";
import { ReplyForm } from "../../components/reply-form";
import { useGameContext } from "../../registry/game-context";
import { channelCommand, lastPartner, type ChatTab } from "./tabs";

interface QuickReplyProps {
  tab: ChatTab;
  ownName: string | undefined;
}

function TellForm({ tab, ownName }: QuickReplyProps): ReactNode {
  const { t } = useTranslation("chat");
  const act = useAct();
  const toRef = useRef<HTMLInputElement>(null);
  const [chosen, setChosen] = useState<string>();
  const target = chosen ?? lastPartner(tab.messages, ownName);

  const send = (text: string): boolean => {
    if (target.trim() === "") toRef.current?.focus();
    else if (act("tell", { target: target.trim(), text })) {
      setChosen(undefined);
      return true;
    }
    return false;
  };

  return (
    // Typing fixes the recipient, so that a tell which arrives meanwhile cannot redirect the reply.
    <ReplyForm
      label={t("yourTell")}
      sendLabel={t("send")}
      onSend={send}
      onType={() => setChosen(chosen ?? (target || undefined))}
    >
      <input
        ref={toRef}
        className="control touch:min-h-11 min-h-8 w-20 flex-none px-2 py-1"
        aria-label={t("recipient")}
        placeholder={t("recipient")}
        autoComplete="off"
        spellCheck={false}
        value={target}
        onChange={(event) => setChosen(event.target.value)}
      />
    </ReplyForm>
  );
}

export function QuickReply({ tab, ownName }: QuickReplyProps): ReactNode {
  const { t } = useTranslation("chat");
  const { connection } = useGameContext();
  const actions = useActions();
  const run = (command: string | undefined): boolean =>
    command !== undefined && connection.send(command);

  if (!tab.joined) {
    const join = channelCommand(actions, "join", tab.id);
    if (join === undefined) return null;
    return (
      <Button size="small" className="mx-3 my-2" onClick={() => run(join)}>
        {t("join", { channel: tab.name })}
      </Button>
    );
  }
  if (tab.kind === "tell") return actions.tell ? <TellForm tab={tab} ownName={ownName} /> : null;
  const canSpeak =
    tab.kind === "channel" && tab.isGames && channelCommand(actions, "speak", tab.id) !== undefined;
  if (!canSpeak) return null;
  return (
    <ReplyForm
      label={t("message", { channel: tab.name })}
      sendLabel={t("send")}
      onSend={(text) => run(channelCommand(actions, "speak", tab.id, text))}
    />
  );
}
