import { buttonClass, Notice } from "@maid/shared/ui";
import clsx from "clsx";
import { t } from "i18next";
import { FileUp } from "lucide-react";
import { useRef, useState, type ChangeEvent, type ReactNode } from "react";
import type { Import } from "../import/read-import";
import { ImportPreview } from "./import-preview";

type Stage =
  | { at: "start" }
  | { at: "preview"; fileName: string; result: Import }
  | { at: "failed" | "done"; message: string };

function failure(fault: string): Stage {
  return { at: "failed", message: `${fault} ${t("automation:import.unchanged")}` };
}

async function read(file: File): Promise<Stage> {
  const reader = await import("../import/read-import").catch(console.warn);
  if (!reader) return failure(t("automation:errors.notLoaded"));
  const result = await reader.readFile(file);
  if (!("reason" in result)) return { at: "preview", fileName: file.name, result };
  const { reason, where } = result;
  return failure(t(`automation:import.faults.${reason}`, { file: file.name, ...where }));
}

export function ImportTab(): ReactNode {
  const [stage, setStage] = useState<Stage>({ at: "start" });
  const input = useRef<HTMLInputElement>(null);
  const choose = async ({ target }: ChangeEvent<HTMLInputElement>): Promise<void> => {
    const [file] = target.files ?? [];
    if (!file) return;
    setStage({ at: "start" });
    setStage(await read(file));
    // So that the same file, once mended, can be chosen again.
    target.value = "";
  };
  const finish = (message?: string): void => {
    setStage(message === undefined ? { at: "start" } : { at: "done", message });
    input.current?.focus();
  };

  return (
    <>
      <div className="flex flex-wrap items-center gap-3 p-4">
        <p className="text-soft min-w-56 flex-1">{t("automation:import.about")}</p>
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
        <ImportPreview fileName={stage.fileName} result={stage.result} onFinish={finish} />
      )}
    </>
  );
}
