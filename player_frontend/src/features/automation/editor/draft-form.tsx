import { Button } from "@maid/shared/ui";
import { useEffect, useId, useRef, type FormEvent, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { closeDraft, deleteDraft, saveDraft, useEditor, type Draft } from "./editor-store";

interface DraftFormProps {
  title: string;
  draft: Draft;
  isSaved: boolean;
  /** Buttons beside the title. */
  tools?: ReactNode;
  children: ReactNode;
}

const FIRST_FIELD = "input, select, textarea";

/** The frame of the rule's form and of the group's. */
export function DraftForm({ title, draft, isSaved, tools, children }: DraftFormProps): ReactNode {
  const { t } = useTranslation("shared");
  const form = useRef<HTMLFormElement>(null);
  const heading = useId();
  const refusals = useEditor((state) => state.refusals);
  useEffect(() => {
    form.current
      ?.querySelector<HTMLElement>(refusals > 0 ? "[aria-invalid]" : FIRST_FIELD)
      ?.focus();
  }, [refusals]);
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    saveDraft();
  };

  return (
    <form
      ref={form}
      aria-labelledby={heading}
      className="flex min-h-0 flex-1 flex-col"
      onSubmit={submit}
    >
      <div className="relative flex min-h-0 flex-1 flex-col gap-3 overflow-y-auto p-4 **:data-code:font-mono">
        <div className="flex items-center gap-1">
          <h3 id={heading} className="flex-1 text-base font-semibold">
            {title}
          </h3>
          {tools}
        </div>
        {children}
      </div>
      <div className="flex justify-end gap-2 border-t p-3">
        {isSaved && (
          <Button variant="danger" className="mr-auto" onClick={() => deleteDraft(draft)}>
            {t("delete")}
          </Button>
        )}
        <Button onClick={closeDraft}>{t("cancel")}</Button>
        <Button type="submit" variant="primary">
          {t("save")}
        </Button>
      </div>
    </form>
  );
}
