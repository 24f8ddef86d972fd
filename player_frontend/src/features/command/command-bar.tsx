import { IconButton, type Icon } from "@maid/shared/ui";
import { ArrowRightToLine, ChevronDown, ChevronUp } from "lucide-react";
import { Eye, EyeOff, SendHorizontal } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { announce } from "../../stores/announcements";
import { CommandInput } from "./command-input";
import type { CommandLine } from "./command-line";
import { CompletionList } from "./completion-list";

/** Leaves the focus where it is, so that a phone's keyboard neither opens nor closes. */
function Key(props: { icon: Icon; label: string; onClick: () => void }): ReactNode {
  return <IconButton {...props} onMouseDown={(event) => event.preventDefault()} />;
}

export function CommandBar({ line }: { line: CommandLine }): ReactNode {
  const { t } = useTranslation("command");
  const masking = line.useState((state) => state.masking);
  const recalling = line.useState((state) => state.recalling);
  const masked = masking === "masked";
  const recall = (direction: 1 | -1): void => {
    line.recall(direction);
    // The focus is on the button, so a screen reader would not notice the input's new text.
    if (!line.isSecret) announce(line.field.value);
  };

  return (
    <div className="bg-surface touch:gap-0 touch:p-1 relative flex shrink-0 items-center gap-1 border-t p-2">
      {!masked && (
        <div className="touch:flex hidden">
          <Key icon={ChevronUp} label={t("older")} onClick={() => recall(1)} />
        </div>
      )}
      <CommandInput line={line} />
      <CompletionList completion={line.completion} />
      {!masked && (
        <div className="touch:flex hidden">
          <Key
            icon={recalling ? ChevronDown : ArrowRightToLine}
            label={t(recalling ? "newer" : "complete")}
            onClick={() => (recalling ? recall(-1) : line.complete())}
          />
        </div>
      )}
      {masking !== "none" && (
        <Key
          icon={masked ? Eye : EyeOff}
          label={t(masked ? "unmask" : "mask")}
          onClick={() => line.toggleMasking()}
        />
      )}
      <Key icon={SendHorizontal} label={t("send")} onClick={() => line.submit()} />
    </div>
  );
}
