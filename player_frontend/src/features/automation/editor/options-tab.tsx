import { Fragment, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { SettingControl } from "../../../components/setting-control";
import { OPTION_ROWS } from "../option-rows";

const EXAMPLES = Object.entries({
  walk: "3n2e(sw)",
  repeat: "#3 buy bread",
  alias: "#alias k kill %1",
  action: "#action {rat} {flee}",
  remove: "#unalias k",
  variable: "#var target rat",
  use: "kill $target",
  wait: "#wait 1.5",
  group: "#group Combat off",
  record: "#record home",
  play: "#play home",
  echo: "#echo Ready",
  stop: "#stop  #resume",
  verbatim: "\\k rat",
});

export function OptionsTab(): ReactNode {
  const { t } = useTranslation("automation");
  return (
    <div className="grid gap-8 p-4 md:grid-cols-2">
      <div className="flex flex-col gap-4">
        {OPTION_ROWS.map((row) => (
          <SettingControl key={row.id} row={row} />
        ))}
      </div>
      <div>
        <h3 className="eyebrow mb-2">{t("examples.title")}</h3>
        <dl className="grid grid-cols-[auto_1fr] gap-x-4 gap-y-2 text-xs">
          {EXAMPLES.map(([name, example]) => (
            <Fragment key={name}>
              <dt className="font-mono whitespace-pre">{example}</dt>
              <dd className="text-soft">{t(`examples.${name}`)}</dd>
            </Fragment>
          ))}
        </dl>
      </div>
    </div>
  );
}
