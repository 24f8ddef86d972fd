import { IconButton } from "@maid/shared/ui";
import { SendHorizontal } from "lucide-react";
import { useState, type ReactNode } from "react";

interface ReplyFormProps {
  label: string;
  sendLabel: string;
  /** False keeps the words in the field, as when they could not be sent. */
  onSend: (text: string) => boolean;
  onType?: () => void;
  /** Comes before the field. */
  children?: ReactNode;
}

/** One line for the player's own words, at the foot of a conversation. */
export function ReplyForm(props: ReplyFormProps): ReactNode {
  const { label, sendLabel, onSend, onType, children } = props;
  const [text, setText] = useState("");
  return (
    <form
      className="flex shrink-0 items-center gap-1 border-t py-1.5 pr-1.5 pl-3"
      onSubmit={(event) => {
        event.preventDefault();
        if (text.trim() !== "" && onSend(text.trim())) setText("");
      }}
    >
      {children}
      <input
        className="control touch:min-h-11 min-h-8 flex-1 py-1"
        aria-label={label}
        placeholder={label}
        autoComplete="off"
        enterKeyHint="send"
        value={text}
        onChange={(event) => {
          setText(event.target.value);
          onType?.();
        }}
      />
      <IconButton
        type="submit"
        icon={SendHorizontal}
        label={sendLabel}
        // Leaving focus in the field keeps a phone's keyboard open.
        onMouseDown={(event) => event.preventDefault()}
      />
    </form>
  );
}
