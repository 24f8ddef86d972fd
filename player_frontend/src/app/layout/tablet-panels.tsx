import { Tab, TabList, TabPanel, Tabs } from "@maid/shared/tabs";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Panel } from "../../registry/panels";
import { useFrontPanel } from "./layout-state";
import { PanelBadge, PanelBody, PanelRegion } from "./panel-frame";

/** A tablet's one sidebar, with a tab for each panel. */
export function TabletPanels({ panels }: { panels: readonly Panel[] }): ReactNode {
  const { t } = useTranslation("game");
  const frontId = useFrontPanel(({ id }) => id);
  const front = panels.find(({ id }) => id === (frontId ?? "room")) ?? panels[0];
  if (!front) return null;
  return (
    <Tabs
      value={front.id}
      onValueChange={(id) => useFrontPanel.setState({ id })}
      className="flex min-h-0 flex-1 flex-col"
    >
      <TabList aria-label={t("layout.panels")} className="flex-wrap">
        {panels.map((panel) => (
          <Tab key={panel.id} value={panel.id} className="basis-1/3 px-0.5! py-2 text-xs">
            <panel.icon aria-hidden />
            {panel.title()}
            <PanelBadge id={panel.id} />
          </Tab>
        ))}
      </TabList>
      <TabPanel value={front.id} tabIndex={-1} className="flex min-h-0 flex-1 flex-col">
        <PanelRegion key={front.id} panel={front} className="flex-1 pt-2">
          <h2 className="sr-only">{front.title()}</h2>
          <PanelBody Content={front.Content} />
        </PanelRegion>
      </TabPanel>
    </Tabs>
  );
}
