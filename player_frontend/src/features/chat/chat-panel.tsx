import { Tab, TabList, TabPanel, Tabs } from "@maid/shared/tabs";
import { EmptyState } from "@maid/shared/ui";
import { MessagesSquare } from "lucide-react";
import { useEffect, useMemo, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { PanelContent } from "../../components/panel-content";
import { useCharacterStore } from "../../stores/character-store";
import { ChannelMenu } from "./channel-menu";
import { useChatMemory } from "./memory";
import { MessageList } from "./message-list";
import { QuickReply } from "./quick-reply";
import { useShownChat } from "./shown-chat";
import { tabsOf, type ChatTab } from "./tabs";

const MOST_COUNTED = 99;

/** A channel's id is the game's text, and a tab's value becomes part of an element's id. */
function valueOf({ id }: ChatTab): string {
  return [...id].map((letter) => letter.codePointAt(0)).join("-") || "-";
}

function ChannelTab({ tab }: { tab: ChatTab }): ReactNode {
  const { t } = useTranslation("chat");
  const { name, unread } = tab;
  return (
    <Tab
      value={valueOf(tab)}
      aria-label={unread > 0 ? t("withUnread", { name, count: unread }) : undefined}
      className="touch:px-3! gap-1! px-2!"
    >
      <span className="max-w-28 truncate first-letter:uppercase">{name}</span>{" "}
      {unread > 0 && (
        <span className="bg-accent text-on-accent min-w-4 rounded-full px-1 text-[0.625rem] leading-4 font-bold">
          {unread > MOST_COUNTED ? `${MOST_COUNTED}+` : unread}
        </span>
      )}
    </Tab>
  );
}

export function ChatPanel(): ReactNode {
  const { t } = useTranslation("chat");
  const chat = useShownChat();
  const { tab: chosen, read } = useChatMemory();
  const ownName = useCharacterStore((state) => state.info.name);
  const tabs = useMemo(() => tabsOf(chat, read, ownName), [chat, read, ownName]);
  const active = tabs.find(({ id }) => id === chosen) ?? tabs[0];
  const activeId = active?.id;

  // The first tab is pinned, or a game that lists its channels late would swap it under a reply.
  useEffect(() => {
    if (chosen === undefined) useChatMemory.setState({ tab: activeId });
  }, [chosen, activeId]);

  const choose = (value: string): void =>
    useChatMemory.setState({ tab: tabs.find((tab) => valueOf(tab) === value)?.id });

  return (
    <PanelContent>
      <Tabs
        value={active ? valueOf(active) : ""}
        onValueChange={choose}
        className="flex min-h-0 flex-1 flex-col"
      >
        <div className="flex shrink-0 items-center border-b px-1">
          <div className="min-w-0 flex-1">
            {active && (
              <TabList
                aria-label={t("channels")}
                data-no-swipe
                className="touch:text-sm border-b-0! text-xs"
              >
                {tabs.map((tab) => (
                  <ChannelTab key={tab.id} tab={tab} />
                ))}
              </TabList>
            )}
          </div>
          <ChannelMenu />
        </div>
        {active ? (
          <TabPanel
            key={active.id}
            value={valueOf(active)}
            tabIndex={-1}
            className="flex min-h-0 flex-1 flex-col outline-none"
          >
            <div className="relative min-h-12 flex-1 overflow-hidden">
              {active.messages.length > 0 ? (
                <MessageList tab={active} ownName={ownName} />
              ) : (
                <div className="absolute inset-0 grid place-content-center">
                  <EmptyState icon={MessagesSquare}>{t("quiet")}</EmptyState>
                </div>
              )}
            </div>
            <QuickReply tab={active} ownName={ownName} />
          </TabPanel>
        ) : (
          <EmptyState icon={MessagesSquare}>{t("noChannels")}</EmptyState>
        )}
      </Tabs>
    </PanelContent>
  );
}
