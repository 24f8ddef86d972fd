import { Dialog } from "@maid/shared/dialog";
import { Tab, TabList, TabPanel, Tabs } from "@maid/shared/tabs";
import { Notice } from "@maid/shared/ui";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useGameContext } from "../../../registry/game-context";
import { useSettingsStore } from "../../../stores/settings-store";
import { ImportTab } from "./import-tab";
import { OptionsTab } from "./options-tab";
import { RulesTab } from "./rules-tab";
import { VariablesTab } from "./variables-tab";

const TABS = ["rules", "variables", "options", "import"];
const PANEL =
  "relative min-h-0 flex-1 flex-col overflow-y-auto -outline-offset-2 not-[[hidden]]:flex";

export default function AutomationDialog({ onClose }: { onClose(): void }): ReactNode {
  const { t } = useTranslation("automation");
  const { game } = useGameContext();
  const unsaved = useSettingsStore((state) => state.unsaved);
  const [tab, setTab] = useState("rules");
  return (
    <Dialog title={t("title")} size="full" onClose={onClose}>
      <Tabs value={tab} onValueChange={setTab} className="flex min-h-0 flex-1 flex-col">
        <TabList aria-label={t("title")} className="px-2">
          {TABS.map((name) => (
            <Tab key={name} value={name} data-autofocus={name === tab || undefined}>
              {t(`tabs.${name}`)}
            </Tab>
          ))}
        </TabList>
        {!game.automation && (
          <Notice level="warning" className="m-2">
            {t("forbidden")}
          </Notice>
        )}
        {unsaved && (
          <Notice level="warning" className="m-2">
            {t("editor.unsaved")}
          </Notice>
        )}
        <TabPanel value="rules" tabIndex={-1} className={PANEL}>
          <RulesTab />
        </TabPanel>
        <TabPanel value="variables" className={PANEL}>
          <VariablesTab />
        </TabPanel>
        <TabPanel value="options" className={PANEL}>
          <OptionsTab />
        </TabPanel>
        <TabPanel value="import" className={PANEL}>
          <ImportTab />
        </TabPanel>
      </Tabs>
    </Dialog>
  );
}
