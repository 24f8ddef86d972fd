import { MAX_COMMAND_LENGTH, PASSWORD_STARS } from "@maid/shared/protocol";
import { IconButton } from "@maid/shared/ui";
import { CircleHelp, CircleX, Pencil, X } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useShallow } from "zustand/react/shallow";
import { useConnectionStore, type QueuedCommand } from "../../connection/connection-store";
import { useGameContext } from "../../registry/game-context";
import { focusInput } from "../../registry/input";
import { returnToInput } from "./pane-buttons";

function UnsentCommand({ command }: { command: QueuedCommand }): ReactNode {
  const { id, shown, status, failure = "refused" } = command;
  const { t } = useTranslation("terminal");
  const { connection } = useGameContext();
  const Glyph = status === "failed" ? CircleX : CircleHelp;
  const dismiss = (): void => {
    connection.dismiss(id);
    returnToInput();
  };
  const edit = (): void => {
    connection.dismiss(id);
    focusInput(shown.replace(PASSWORD_STARS, ""));
  };
  return (
    <li className="flex items-center gap-2 pr-1 pl-3">
      <Glyph aria-hidden className={status === "failed" ? "text-danger" : "text-warning"} />
      <p role="alert" className="flex min-w-0 flex-1 flex-wrap items-baseline gap-x-2 py-1">
        <span className="max-w-full truncate font-mono">{shown}</span>{" "}
        <span className="text-soft text-xs">
          {t(`unsent.${status === "failed" ? failure : "unknown"}`, { most: MAX_COMMAND_LENGTH })}
        </span>
      </p>
      {shown !== PASSWORD_STARS && (
        <IconButton icon={Pencil} label={t("unsent.edit")} onClick={edit} />
      )}
      <IconButton icon={X} label={t("unsent.dismiss")} onClick={dismiss} />
    </li>
  );
}

/** Commands that failed or may have, kept until the player takes them back or lets them go. */
export function UnsentCommands(): ReactNode {
  const { t } = useTranslation("terminal");
  const commands = useConnectionStore(
    useShallow(({ commands: all }) =>
      all.filter(({ status }) => status === "failed" || status === "unknown"),
    ),
  );
  if (commands.length === 0) return null;
  return (
    <ul aria-label={t("unsent.title")} className="bg-surface max-h-28 overflow-y-auto border-t">
      {commands.map((command) => (
        <UnsentCommand key={command.id} command={command} />
      ))}
    </ul>
  );
}
