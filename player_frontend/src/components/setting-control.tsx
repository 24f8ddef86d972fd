import { Checkbox, Field, Select, Spinner, TextField } from "@maid/shared/ui";
import { useId, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Guarded } from "./guarded";
import type { SettingRow } from "../registry/setting-rows";
import { setSetting, useSetting } from "../stores/settings-store";

type RowProps<Type> = { row: SettingRow & { type: Type }; label: string; hint: string | undefined };

function Toggle({ row: { setting }, ...texts }: RowProps<"toggle">): ReactNode {
  return (
    <Checkbox
      {...texts}
      checked={useSetting(setting)}
      onChange={(event) => setSetting(setting, event.target.checked)}
    />
  );
}

function Text({ row: { setting }, ...texts }: RowProps<"text">): ReactNode {
  return (
    <TextField
      {...texts}
      autoCapitalize="none"
      spellCheck={false}
      value={useSetting(setting)}
      onChange={(event) => setSetting(setting, event.target.value)}
    />
  );
}

function Choice({ row: { setting, options }, ...texts }: RowProps<"choice">): ReactNode {
  return (
    <Select
      {...texts}
      value={useSetting(setting)}
      onChange={(event) => setSetting(setting, event.target.value)}
    >
      {options().map(({ value, label }) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </Select>
  );
}

/** What is being typed is kept apart from the setting, which only ever takes a value in range. */
function Figure({ row: { setting, min, max, step }, ...texts }: RowProps<"number">): ReactNode {
  const { t } = useTranslation("settings");
  const value = useSetting(setting);
  const [draft, setDraft] = useState<string>();
  const isValid = (text: string): boolean =>
    text !== "" && Number(text) >= min && Number(text) <= max;
  const change = (text: string): void => {
    setDraft(text);
    if (isValid(text))
      setSetting(setting, step === undefined ? Math.round(Number(text)) : Number(text));
  };
  return (
    <TextField
      {...texts}
      {...{ min, max, step }}
      type="number"
      error={draft === undefined || isValid(draft) ? undefined : t("outOfRange", { min, max })}
      value={draft ?? value}
      onChange={(event) => change(event.target.value)}
      onBlur={() => setDraft(undefined)}
    />
  );
}

function Range({ row: { setting, min, max, step }, ...texts }: RowProps<"range">): ReactNode {
  const value = useSetting(setting);
  return (
    <Field {...texts}>
      {(control) => (
        <div className="flex items-center gap-3">
          <input
            {...control}
            {...{ min, max, step, value }}
            type="range"
            className="accent-accent touch:h-11 h-6 min-w-0 flex-1"
            onChange={(event) => setSetting(setting, event.target.valueAsNumber)}
          />
          <span aria-hidden className="w-8 text-right tabular-nums">
            {value}
          </span>
        </div>
      )}
    </Field>
  );
}

function Custom({ row, label, hint }: RowProps<"custom">): ReactNode {
  const id = useId();
  return (
    <div role="group" aria-labelledby={id} className="flex flex-col gap-2">
      <div>
        <h4 id={id} className="font-medium">
          {label}
        </h4>
        {hint && <p className="text-muted text-xs">{hint}</p>}
      </div>
      <Guarded loading={<Spinner />}>
        <row.Content />
      </Guarded>
    </div>
  );
}

export function SettingControl({ row }: { row: SettingRow }): ReactNode {
  const texts = { label: row.label(), hint: row.hint?.() };
  switch (row.type) {
    case "toggle":
      return <Toggle row={row} {...texts} />;
    case "text":
      return <Text row={row} {...texts} />;
    case "choice":
      return <Choice row={row} {...texts} />;
    case "number":
      return <Figure row={{ ...row, type: "number" }} {...texts} />;
    case "range":
      return <Range row={{ ...row, type: "range" }} {...texts} />;
    case "custom":
      return <Custom row={row} {...texts} />;
  }
}
