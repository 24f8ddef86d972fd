import { toPlainLine } from "@maid/shared/protocol";
import { Button, IconButton } from "@maid/shared/ui";
import { X } from "lucide-react";
import { useLayoutEffect, useRef, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useAct, useActions } from "../../components/actions";
import { PanelContent } from "../../components/panel-content";
import { ReplyForm } from "../../components/reply-form";
import { isTouchScreen } from "../../lib/viewport";
import { focusInput } from "../../registry/input";
import { addDialogueLine, useDialogueStore, type Speaker } from "../../stores/dialogue-store";
import { Bubbles } from "./bubbles";
import { useDialogueMemory } from "../../stores/dialogue-memory";
import { Portrait } from "./portrait";
import { useDismissal } from "./use-dismissal";

function Answers({ npcId, name }: { npcId: string; name: string }): ReactNode {
  const { t } = useTranslation("dialogue");
  const act = useAct();
  const suggestions = useDialogueStore((state) => state.suggestions);
  const reply = (text: string): boolean => {
    const sent = act("reply", { text });
    if (sent) addDialogueLine({ npcId, from: "player", text });
    return sent;
  };
  return (
    <>
      <div
        role="group"
        aria-label={t("suggestions")}
        className="flex max-h-[45%] sideways:max-h-2/5 min-h-11 flex-wrap justify-end gap-1.5 overflow-y-auto px-3 pt-1 pb-2.5 empty:hidden"
      >
        {[...new Set(suggestions.map(toPlainLine))].map((text) => (
          <Button
            key={text}
            className="border-accent/70! text-accent! touch:min-h-11! min-h-8! rounded-2xl! py-1 text-left wrap-anywhere"
            onClick={() => reply(text)}
          >
            {text}
          </Button>
        ))}
      </div>
      <ReplyForm label={t("reply", { name })} sendLabel={t("send")} onSend={reply} />
    </>
  );
}

function Conversation({ npc }: { npc: Speaker }): ReactNode {
  const { t } = useTranslation("dialogue");
  const act = useAct();
  const actions = useActions();
  const ref = useRef<HTMLElement>(null);
  const name = toPlainLine(npc.npcName);
  useDismissal(ref);

  useLayoutEffect(() => {
    const sheet = ref.current;
    return () => {
      if (sheet?.contains(document.activeElement) && !isTouchScreen()) queueMicrotask(focusInput);
    };
  }, []);

  const end = (): void => {
    if (!act("endDialogue")) useDialogueStore.setState({ npc: undefined });
  };

  return (
    <section
      ref={ref}
      aria-label={t("title", { name })}
      data-region
      tabIndex={-1}
      className="bg-surface -outline-offset-2 flex h-full min-h-0 flex-1 flex-col transition duration-200 starting:opacity-0 max-sm:starting:translate-y-6 sm:starting:translate-x-6"
    >
      <div className="bg-accent/10 border-accent/40 flex shrink-0 items-center gap-2.5 border-b py-2 sideways:py-0 pr-1.5 pl-3">
        <Portrait npc={npc} />
        <div className="min-w-0 flex-1">
          <h2 className="truncate text-base leading-tight font-semibold">{name}</h2>
          <p className="text-soft truncate text-xs">{toPlainLine(npc.npcTitle ?? "")}</p>
        </div>
        <IconButton icon={X} label={t("end")} onClick={end} />
      </div>
      <PanelContent className="overflow-y-auto">
        <Bubbles npcId={npc.npcId} name={name} />
        {actions.reply && <Answers key={npc.npcId} npcId={npc.npcId} name={name} />}
      </PanelContent>
    </section>
  );
}

/** It never takes focus, so the player can go on typing commands. */
export function DialogueSheet(): ReactNode {
  const npc = useDialogueStore((state) => state.npc);
  const dismissed = useDialogueMemory((memory) => memory.dismissed);
  return npc && !dismissed ? <Conversation npc={npc} /> : null;
}
