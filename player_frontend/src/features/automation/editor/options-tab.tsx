import { Checkbox } from "@maid/shared/ui";
import { Fragment, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { setSetting, useSetting, type Setting } from "../../../stores/settings-store";
import { keypad, MODES, separator, speedwalks, stacking } from "../settings";
import { Choice, CodeField } from "./fields";

const EXAMPLES = Object.entries({
  walk: "3n2e(sw)",
  repeat: "#3 buy bread",
  alias: "#alias k kill %1",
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

function ModeChoice({ name, setting }: { name: string; setting: Setting<string> }): ReactNode {
  const { t } = useTranslation("automation");
  return (
    <Choice
      label={t(`options.${name}`)}
      hint={t(`options.${name}Hint`)}
      value={useSetting(setting)}
      values={MODES}
      labelOf={(mode) => t(`options.modes.${mode}`)}
      onChange={(mode) => setSetting(setting, mode)}
    />
  );
}

export function OptionsTab(): ReactNode {
  const { t } = useTranslation("automation");
  return (
    <div className="grid gap-8 p-4 md:grid-cols-2">
      <div className="flex flex-col gap-4">
        <ModeChoice name="stacking" setting={stacking} />
        <CodeField
          label={t("options.separator")}
          hint={t("options.separatorHint")}
          value={useSetting(separator)}
          onChange={(text) => setSetting(separator, text)}
        />
        <ModeChoice name="keypad" setting={keypad} />
        <Checkbox
          label={t("options.speedwalks")}
          hint={t("options.speedwalksHint")}
          checked={useSetting(speedwalks)}
          onChange={({ target }) => setSetting(speedwalks, target.checked)}
        />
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
