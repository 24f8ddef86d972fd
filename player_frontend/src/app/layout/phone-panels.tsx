import { Tab, TabList, Tabs } from "@maid/shared/tabs";
import { SquareTerminal } from "lucide-react";
import { useEffect, useEffectEvent, type ReactNode, type RefObject } from "react";
import { useTranslation } from "react-i18next";
import { onSwipe } from "../../lib/swipe";
import { panels, type Panel } from "../../registry/panels";
import { useFrontPanel } from "./layout-state";
import { PanelBadge, PanelBody, PanelRegion } from "./panel-frame";

const GAME = "game";

const show = (id: string): void => useFrontPanel.setState({ id: id === GAME ? undefined : id });

/**
 * It lies over the terminal, which so keeps its size. Where there is room, the newest lines show
 * beneath it, so that the player sees what came of a tap or a command.
 */
export function PhonePanel({ panel }: { panel: Panel }): ReactNode {
  const { t } = useTranslation("game");
  return (
    <div className="absolute inset-0 flex flex-col [container-type:size]">
      <PanelRegion key={panel.id} panel={panel} className="bg-surface flex-1 pt-2">
        <h2 className="sr-only">{panel.title()}</h2>
        <PanelBody Content={panel.Content} />
      </PanelRegion>
      <button
        type="button"
        aria-label={t("layout.backToGame")}
        className="from-page h-28 shrink-0 border-t bg-linear-to-b to-transparent to-20% -outline-offset-2 forced-color-adjust-none [@container(height<26rem)]:hidden"
        onClick={() => show(GAME)}
      />
    </div>
  );
}

/** With a plugin's panels there may be more tabs than fit. */
function reveal(tab: HTMLElement | null): void {
  const list = tab?.parentElement;
  list?.scrollTo({ left: (tab?.offsetLeft ?? 0) - list.clientWidth / 2 });
}

interface PhoneTabsProps {
  /** The element that shows the view in front, and takes swipes. */
  stage: RefObject<HTMLElement | null>;
  hidden: boolean;
}

export function PhoneTabs({ stage, hidden }: PhoneTabsProps): ReactNode {
  const { t } = useTranslation("game");
  const views = [
    { id: GAME, title: () => t("layout.game"), icon: SquareTerminal },
    ...panels.useAll(),
  ];
  const frontId = useFrontPanel(({ id }) => id);
  const index = Math.max(
    0,
    views.findIndex(({ id }) => id === frontId),
  );

  const swipe = useEffectEvent((step: number) => {
    const next = views[index + step];
    if (next) show(next.id);
  });
  useEffect(() => (stage.current ? onSwipe(stage.current, swipe) : undefined), [stage]);

  if (views.length === 1 || hidden) return null;
  return (
    <Tabs asChild value={views[index]?.id} onValueChange={show}>
      <nav aria-label={t("layout.views")} className="bg-surface shrink-0 border-t">
        <TabList aria-label={t("layout.views")} className="border-b-0!">
          {views.map((view) => (
            <Tab
              key={view.id}
              ref={view.id === views[index]?.id ? reveal : undefined}
              value={view.id}
              aria-controls={stage.current?.id}
              className="aria-selected:text-accent! relative grow flex-col gap-0.5! px-0! pt-1.5 pb-1 text-[0.625rem] tracking-tight"
            >
              <view.icon aria-hidden className="size-5" />
              <span className="max-w-20 truncate">{view.title()}</span>
              <PanelBadge id={view.id} className="absolute top-0.5 left-1/2" />
            </Tab>
          ))}
        </TabList>
      </nav>
    </Tabs>
  );
}
