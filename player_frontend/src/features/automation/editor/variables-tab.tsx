import { EmptyState, IconButton } from "@maid/shared/ui";
import { Braces, X } from "lucide-react";
import type { MouseEvent, ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { setVariable, useVariables } from "../rules/variables";
import { CodeField } from "./fields";

export function VariablesTab(): ReactNode {
  const { t } = useTranslation("automation");
  const { values } = useVariables();
  const forget = (name: string, { currentTarget }: MouseEvent): void => {
    currentTarget.closest<HTMLElement>("[role=tabpanel]")?.focus();
    setVariable(name, undefined);
  };
  if (values.size === 0) return <EmptyState icon={Braces}>{t("variables.empty")}</EmptyState>;
  return (
    <div className="flex flex-col gap-3 p-4">
      <p className="text-soft">{t("variables.about")}</p>
      <ul className="grid gap-x-6 gap-y-3 sm:grid-cols-2">
        {[...values].map(([name, value]) => (
          <li key={name} className="flex items-end gap-1">
            <CodeField
              className="flex-1 font-mono wrap-anywhere"
              label={`$${name}`}
              value={value}
              onChange={(text) => setVariable(name, text)}
            />
            <IconButton
              icon={X}
              label={t("variables.forget", { name })}
              onClick={(event) => forget(name, event)}
            />
          </li>
        ))}
      </ul>
    </div>
  );
}
