import { buttonClass, Notice } from "@maid/shared/ui";
import clsx from "clsx";
import { t } from "i18next";
import { FileUp } from "lucide-react";
import { useRef, useState, type ChangeEvent, type ReactNode } from "react";
import { LEGACY_ENCODINGS, type LegacyEncoding } from "../import/legacy-encodings";
import type { Import } from "../import/read-import";
import { Choice } from "./fields";
import { ImportPreview } from "./import-preview";

type Stage =
  | { at: "start" }
  | { at: "preview"; file: File; result: Import }
  | { at: "failed"; file: File; message: string }
  | { at: "done"; message: string };

function failure(file: File, fault: string): Stage {
  return { at: "failed", file, message: `${fault} ${t("automation:import.unchanged")}` };
}

async function read(file: File, encoding: LegacyEncoding): Promise<Stage> {
  const reader = await import("../import/read-import").catch(console.warn);
  if (!reader) return failure(file, t("automation:errors.notLoaded"));
  const result = await reader.readFile(file, encoding);
  if (!("reason" in result)) return { at: "preview", file, result };
  const { reason, where } = result;
  return failure(file, t(`automation:import.faults.${reason}`, { file: file.name, ...where }));
}

export function ImportTab(): ReactNode {
  const [stage, setStage] = useState<Stage>({ at: "start" });
  const [encoding, setEncoding] = useState<LegacyEncoding>("Latin1");
  const input = useRef<HTMLInputElement>(null);
  const choose = async ({ target }: ChangeEvent<HTMLInputElement>): Promise<void> => {
    const [file] = target.files ?? [];
    if (!file) return;
    setStage({ at: "start" });
    setStage(await read(file, encoding));
    // So that the same file, once mended, can be chosen again.
    target.value = "";
  };
  const recode = async (next: LegacyEncoding): Promise<void> => {
    setEncoding(next);
    if ("file" in stage) setStage(await read(stage.file, next));
  };
  const finish = (message?: string): void => {
    setStage(message === undefined ? { at: "start" } : { at: "done", message });
    input.current?.focus();
  };

  return (
    <>
      <div className="flex flex-wrap items-end gap-3 p-4">
        <p className="text-soft min-w-56 flex-1">{t("automation:import.about")}</p>
        <Choice
          label={t("automation:import.encoding")}
          value={encoding}
          values={LEGACY_ENCODINGS}
          labelOf={String}
          onChange={(next) => void recode(next)}
        />
        <label
          className={clsx(
            buttonClass(),
            "outline-accent cursor-pointer has-focus-visible:outline-2",
          )}
        >
          <FileUp aria-hidden />
          {t("automation:import.choose")}
          <input
            ref={input}
            type="file"
            className="sr-only"
            onChange={(event) => void choose(event)}
          />
        </label>
      </div>
      <div role="status" className="px-4">
        {stage.at === "done" && <Notice level="success">{stage.message}</Notice>}
      </div>
      {stage.at === "failed" && (
        <Notice level="error" className="mx-4">
          {stage.message}
        </Notice>
      )}
      {stage.at === "preview" && (
        <ImportPreview fileName={stage.file.name} result={stage.result} onFinish={finish} />
      )}
    </>
  );
}
