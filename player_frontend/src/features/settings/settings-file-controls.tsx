import { Button, download, Notice } from "@maid/shared/ui";
import { Download, RotateCcw, Upload } from "lucide-react";
import { useRef, useState, type ChangeEvent, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { ConfirmDialog } from "../../components/confirm-dialog";
import { definedSettings, replaceSettings, useSettingsStore } from "../../stores/settings-store";
import { readSettingsFile, writeSettingsFile } from "./settings-file";

const LARGEST_MB = 20;

/** Unlike `File.text`, a FileReader knows UTF-16 by its mark, which Windows editors write. */
function readText(file: File): Promise<string | undefined> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(typeof reader.result === "string" ? reader.result : undefined);
    reader.readAsText(file);
  });
}

export default function SettingsFileControls(): ReactNode {
  const { t } = useTranslation("settings");
  const picker = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<{ level: "success" | "error"; text: string }>();
  const [resetting, setResetting] = useState(false);

  const load = async (file: File): Promise<string | undefined> => {
    if (file.size > LARGEST_MB * 1e6) return t("file.tooLarge", { size: LARGEST_MB });
    const text = await readText(file);
    if (text === undefined) return t("file.unreadable");
    const result = readSettingsFile(text, definedSettings);
    if ("fault" in result) return t(`file.${result.fault}`, { detail: result.detail });
    replaceSettings({ ...useSettingsStore.getState().values, ...result.values });
    return undefined;
  };
  const chosen = async ({ target }: ChangeEvent<HTMLInputElement>): Promise<void> => {
    const file = target.files?.[0];
    if (!file) return;
    const fault = await load(file);
    // So that the same file, once mended, can be chosen again.
    target.value = "";
    setOutcome(
      fault
        ? { level: "error", text: `${fault} ${t("file.unchanged")}` }
        : { level: "success", text: t("file.imported") },
    );
  };
  const save = (): void =>
    download(
      "maid-settings.json",
      writeSettingsFile(useSettingsStore.getState().values),
      "application/json",
    );

  return (
    <>
      <div className="flex flex-wrap gap-2">
        <Button onClick={save}>
          <Download aria-hidden />
          {t("file.export")}
        </Button>
        <Button onClick={() => picker.current?.click()}>
          <Upload aria-hidden />
          {t("file.import")}
        </Button>
        <Button variant="danger" onClick={() => setResetting(true)}>
          <RotateCcw aria-hidden />
          {t("file.reset")}
        </Button>
      </div>
      <input
        ref={picker}
        type="file"
        accept=".json,application/json"
        hidden
        onChange={(event) => void chosen(event)}
      />
      {outcome && (
        <Notice level={outcome.level} role="alert">
          {outcome.text}
        </Notice>
      )}
      {resetting && (
        <ConfirmDialog
          title={t("file.reset")}
          description={t("file.resetWarning")}
          confirm={t("file.reset")}
          action={() => replaceSettings({})}
          onClose={() => setResetting(false)}
        />
      )}
    </>
  );
}
