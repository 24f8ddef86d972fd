import { Select, TextField } from "@maid/shared/ui";
import { useState, type ComponentProps, type KeyboardEvent, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { isBindable } from "../../../lib/bindable-keys";
import { keyName } from "../../../lib/keys";
import { keysOf, shortcuts } from "../../../registry/shortcuts";
import { RULE_SHORTCUT } from "../engine/keys";

/** For text that must be taken to the letter, which a phone's keyboard would improve upon. */
export const VERBATIM = {
  autoCapitalize: "none",
  autoComplete: "off",
  autoCorrect: "off",
  spellCheck: false,
} as const;

type FieldProps<Value> = Omit<ComponentProps<typeof TextField>, "value" | "onChange"> & {
  value: Value;
  onChange(value: Value): void;
};

export function CodeField({ onChange, ...rest }: FieldProps<string>): ReactNode {
  return (
    <TextField
      {...VERBATIM}
      data-code
      onChange={({ target }) => onChange(target.value)}
      {...rest}
    />
  );
}

/** It keeps its own text, since what is on the way to a number, such as `0.`, may not be one. */
export function NumberField({ value, onChange, ...rest }: FieldProps<number>): ReactNode {
  const [text, setText] = useState(Number.isNaN(value) ? "" : String(value));
  const change = (typed: string): void => {
    setText(typed);
    onChange(typed.trim() === "" ? NaN : Number(typed.replace(",", ".")));
  };
  return (
    <TextField
      inputMode="decimal"
      value={text}
      onChange={({ target }) => change(target.value)}
      {...rest}
    />
  );
}

interface ChoiceProps<Value> {
  label: string;
  hint?: string;
  className?: string;
  value: Value;
  values: readonly Value[];
  labelOf(value: Value): string;
  onChange(value: Value): void;
}

export function Choice<Value>({
  value,
  values,
  labelOf,
  onChange,
  ...rest
}: ChoiceProps<Value>): ReactNode {
  return (
    <Select
      value={values.indexOf(value)}
      onChange={({ target }) => onChange(values[target.selectedIndex] as Value)}
      {...rest}
    >
      {values.map((option, index) => (
        <option key={index} value={index}>
          {labelOf(option)}
        </option>
      ))}
    </Select>
  );
}

export function KeyField({
  ruleId,
  value,
  onChange,
  ...rest
}: FieldProps<string> & { ruleId: string }): ReactNode {
  const { t } = useTranslation("automation");
  const rival = shortcuts
    .useAll()
    .find((shortcut) => shortcut.id !== RULE_SHORTCUT + ruleId && keysOf(shortcut).includes(value));
  const capture = (event: KeyboardEvent): void => {
    const name = keyName(event);
    if (name === "Backspace" || name === "Delete") return onChange("");
    if (!isBindable(name)) return;
    event.preventDefault();
    onChange(name);
  };
  return (
    <TextField
      {...VERBATIM}
      hint={rival ? t("form.keyTaken", { name: rival.label() }) : t("form.keyHint")}
      value={value}
      // Only a key press changes it. Were it read-only, screen readers would keep the keys to themselves.
      onChange={() => undefined}
      onKeyDown={capture}
      {...rest}
    />
  );
}
