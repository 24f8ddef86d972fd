import { Dialog } from "@maid/shared/dialog";
import { Tab, TabList, TabPanel, Tabs } from "@maid/shared/tabs";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { SettingControl } from "../../components/setting-control";
import { fold, matcherFor } from "../../lib/fold";
import { isTouchScreen } from "../../lib/viewport";
import {
  SETTING_SECTIONS,
  settingRows,
  type SettingRow,
  type SettingSection,
} from "../../registry/setting-rows";
import { keysOf, shortcuts, type Shortcut } from "../../registry/shortcuts";
import { KeyList } from "./key-list";

interface SectionContent {
  section: SettingSection;
  rows: SettingRow[];
  keys: Shortcut[];
}

function Section({ rows, keys }: SectionContent): ReactNode {
  return (
    <div className="flex flex-col gap-5">
      {rows.map((row) => (
        <SettingControl key={row.id} row={row} />
      ))}
      {keys.length > 0 && <KeyList shown={keys} />}
    </div>
  );
}

/** The sections that have anything in which each word of the query occurs. */
function useSections(query: string): SectionContent[] {
  const { t } = useTranslation("settings");
  const rows = settingRows.useAll();
  const keys = shortcuts.useAll();
  const matchesQuery = matcherFor(query);
  return SETTING_SECTIONS.map((section) => {
    const matches = (...texts: (string | undefined)[]): boolean =>
      matchesQuery(fold([t(`sections.${section}`), ...texts].join(" ")));
    return {
      section,
      rows: rows.filter((row) => row.section === section && matches(row.label(), row.hint?.())),
      keys: section === "keys" ? keys.filter((key) => matches(key.label(), ...keysOf(key))) : [],
    };
  }).filter((content) => content.rows.length + content.keys.length > 0);
}

const PANE = "relative min-h-0 flex-1 overflow-y-auto p-4 -outline-offset-2 sm:px-6";

export default function SettingsDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation("settings");
  const [query, setQuery] = useState("");
  const sections = useSections(query);
  const searching = query.trim() !== "";
  const count = sections.reduce((sum, { rows, keys }) => sum + rows.length + keys.length, 0);

  return (
    <Dialog title={t("title")} size="full" onClose={onClose}>
      <div className="flex shrink-0 items-center gap-3 border-b p-3">
        <input
          type="search"
          className="control"
          aria-label={t("search")}
          placeholder={t("search")}
          data-autofocus={isTouchScreen() ? undefined : true}
          value={query}
          onChange={(event) => setQuery(event.target.value)}
        />
        <p role="status" className="text-soft shrink-0 text-xs empty:sr-only">
          {searching ? t("found", { count }) : null}
        </p>
      </div>
      {searching ? (
        <div className={PANE}>
          {sections.map((content) => (
            <section key={content.section} className="mb-6 max-w-2xl">
              <h3 className="eyebrow mb-3 border-b pb-1">{t(`sections.${content.section}`)}</h3>
              <Section {...content} />
            </section>
          ))}
        </div>
      ) : (
        <Tabs defaultValue="appearance" className="flex min-h-40 flex-1 flex-col">
          <TabList aria-label={t("sectionList")} className="not-cramped:flex-wrap px-2">
            {sections.map(({ section }) => (
              <Tab key={section} value={section} className="py-2">
                {t(`sections.${section}`)}
              </Tab>
            ))}
          </TabList>
          {sections.map((content) => (
            <TabPanel key={content.section} value={content.section} className={PANE}>
              <h3 className="sr-only">{t(`sections.${content.section}`)}</h3>
              <div className="max-w-2xl">
                <Section {...content} />
              </div>
            </TabPanel>
          ))}
        </Tabs>
      )}
    </Dialog>
  );
}
