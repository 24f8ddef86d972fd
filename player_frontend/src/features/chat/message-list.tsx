import { Button } from "@maid/shared/ui";
import { ArrowDown } from "lucide-react";
import { useLayoutEffect, useRef, useState, type ReactNode, type UIEvent } from "react";
import { useTranslation } from "react-i18next";
import { List, useDynamicRowHeight, useListCallbackRef } from "react-window";
import { listen } from "../../lib/teardown";
import type { ChatMessage } from "../../stores/chat-store";
import { markRead } from "./memory";
import { MessageRow } from "./message-row";
import type { ChatTab } from "./tabs";

/** Within this many pixels of the foot, the list follows new messages. */
const NEAR_FOOT = 12;

export function MessageList({
  tab,
  ownName,
}: {
  tab: ChatTab;
  ownName: string | undefined;
}): ReactNode {
  const { t } = useTranslation("chat");
  const [list, setList] = useListCallbackRef(null);
  const rowHeight = useDynamicRowHeight({ defaultRowHeight: 22 });
  // While the player reads back, the list holds still even as old messages are dropped.
  const [frozen, setFrozen] = useState<readonly ChatMessage[]>();
  const [height, setHeight] = useState(0);
  const lastTop = useRef(0);
  const messages = frozen ?? tab.messages;
  const latest = tab.messages.at(-1)?.mark;

  // Rows are measured after they are drawn, and each measurement moves the foot.
  useLayoutEffect(() => {
    const element = list?.element;
    if (!element || frozen) return;
    element.scrollTop = element.scrollHeight;
    lastTop.current = element.scrollTop;
  }, [list, frozen, messages, rowHeight, height]);

  useLayoutEffect(() => {
    if (frozen || latest === undefined) return;
    const markIfSeen = (): void => {
      if (!document.hidden) markRead(tab.id, latest);
    };
    markIfSeen();
    return listen(document, "visibilitychange", markIfSeen);
  }, [frozen, latest, tab.id]);

  const onScroll = ({
    currentTarget: { scrollTop, scrollHeight, clientHeight },
  }: UIEvent): void => {
    if (scrollHeight - scrollTop - clientHeight < NEAR_FOOT) setFrozen(undefined);
    else if (scrollTop < lastTop.current) setFrozen(messages);
    lastTop.current = scrollTop;
  };

  return (
    <div className="absolute inset-0 flex flex-col py-1">
      <List
        listRef={setList}
        aria-label={t("messagesOn", { channel: tab.name })}
        tabIndex={0}
        className="touch:text-sm text-[0.8125rem] leading-snug -outline-offset-2 [overflow-anchor:none]"
        rowComponent={MessageRow}
        rowCount={messages.length}
        rowHeight={rowHeight}
        rowProps={{ messages, ownName }}
        overscanCount={12}
        onResize={(size) => setHeight(size.height)}
        onScroll={onScroll}
      />
      {frozen && (
        <Button
          size="small"
          className="bg-raised absolute right-3 bottom-2 shadow-lg"
          onClick={() => setFrozen(undefined)}
        >
          <ArrowDown aria-hidden className="size-3.5" />
          {tab.unread > 0 ? t("newer", { count: tab.unread }) : t("latest")}
        </Button>
      )}
    </div>
  );
}
