import { packReloadSchema } from "@maid/shared/protocol";
import { Notice } from "@maid/shared/ui";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { ActionForm } from "../../components/action-form";
import { Section } from "../../components/page";
import { api } from "../../lib/api";

export function PackReload(): ReactNode {
  const { t } = useTranslation();
  const [faults, setFaults] = useState<string[]>([]);
  const reload = async (): Promise<string | undefined> => {
    setFaults([]);
    const result = await api("/api/pack/reload", { method: "POST", schema: packReloadSchema });
    setFaults(result.faults);
    return result.reloaded ? t("pack.done") : undefined;
  };
  return (
    <Section title={t("pack.title")} lead={t("pack.lead")}>
      <ActionForm submit={t("pack.action")} run={reload} />
      {faults.length > 0 && (
        <>
          <Notice level="error">{t("pack.refused", { count: faults.length })}</Notice>
          <ul lang="en" className="space-y-2 font-mono text-xs wrap-anywhere">
            {faults.map((fault, index) => (
              <li key={index}>{fault}</li>
            ))}
          </ul>
        </>
      )}
    </Section>
  );
}
