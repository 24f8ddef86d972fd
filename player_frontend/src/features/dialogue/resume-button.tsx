import { toPlainLine } from "@maid/shared/protocol";
import { Button } from "@maid/shared/ui";
import { MessageCircle } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { isTouchScreen } from "../../lib/viewport";
import { focusInput } from "../../registry/input";
import { useDialogueStore } from "../../stores/dialogue-store";
import { useDialogueMemory } from "../../stores/dialogue-memory";

function resume(): void {
  useDialogueMemory.setState({ dismissed: false });
  if (!isTouchScreen()) focusInput();
}

export function ResumeButton(): ReactNode {
  const { t } = useTranslation("dialogue");
  const name = useDialogueStore((state) => state.npc?.npcName);
  const dismissed = useDialogueMemory((memory) => memory.dismissed);
  if (name === undefined || !dismissed) return null;
  return (
    <div className="flex px-3 py-1">
      <Button size="small" className="max-w-full" onClick={resume}>
        <MessageCircle aria-hidden className="text-accent size-3.5" />
        <span className="truncate">{t("resume", { name: toPlainLine(name) })}</span>
      </Button>
    </div>
  );
}
