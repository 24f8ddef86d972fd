import { LOGO_TYPES, MAX_LOGO_BYTES } from "@maid/shared/protocol";
import { parseHex, readToken, toHex } from "@maid/shared/theme";
import { Button, Field } from "@maid/shared/ui";
import { useRef, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";

interface Props {
  value: string | null;
  onChange: (value: string | null) => void;
}

export function LogoField({ value, onChange }: Props): ReactNode {
  const { t } = useTranslation();
  const input = useRef<HTMLInputElement>(null);
  const [error, setError] = useState<string>();
  const kilobytes = MAX_LOGO_BYTES / 1024;

  const read = (file: File | undefined): void => {
    if (!file) return;
    if (!LOGO_TYPES.includes(file.type)) return setError(t("errors.INVALID_LOGO"));
    if (file.size > MAX_LOGO_BYTES) return setError(t("appearance.logoTooLarge", { kilobytes }));
    setError(undefined);
    const reader = new FileReader();
    reader.onload = () => onChange(String(reader.result));
    reader.onerror = () => setError(t("appearance.logoUnreadable"));
    reader.readAsDataURL(file);
  };
  const remove = (): void => {
    onChange(null);
    if (!input.current) return;
    input.current.value = "";
    input.current.focus();
  };

  return (
    <Field
      label={t("appearance.logo")}
      hint={t("appearance.logoHint", { kilobytes })}
      error={error}
    >
      {(control) => (
        <div className="flex gap-2">
          <input
            {...control}
            ref={input}
            type="file"
            accept={LOGO_TYPES.join(",")}
            className="control file:text-accent file:mr-3 file:font-medium"
            onChange={({ target }) => read(target.files?.[0])}
          />
          {value && (
            <Button className="shrink-0" onClick={remove}>
              {t("appearance.removeLogo")}
            </Button>
          )}
        </div>
      )}
    </Field>
  );
}

export function AccentField({ value, onChange }: Props): ReactNode {
  const { t } = useTranslation();
  const shown = parseHex(value ?? "") ?? parseHex(readToken("--color-accent")) ?? [0, 0, 0];
  return (
    <Field label={t("appearance.accent")} hint={t("appearance.accentHint")}>
      {(control) => (
        <div className="flex gap-2">
          <input
            {...control}
            value={value ?? ""}
            pattern="#[0-9a-fA-F]{6}"
            autoCapitalize="none"
            spellCheck={false}
            onChange={({ target }) => onChange(target.value)}
          />
          <input
            type="color"
            aria-label={t("appearance.pick")}
            className="control h-auto w-14 shrink-0 cursor-pointer p-1"
            value={toHex(shown)}
            onChange={({ target }) => onChange(target.value)}
          />
        </div>
      )}
    </Field>
  );
}
