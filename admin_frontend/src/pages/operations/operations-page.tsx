import { deliverySchema, MAX_NOTICE_LENGTH } from "@maid/shared/protocol";
import { TextArea } from "@maid/shared/ui";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { ActionForm, type Fields } from "../../components/action-form";
import { Page, Section } from "../../components/page";
import { api } from "../../lib/api";
import { useConsole } from "../../lib/queries";
import { Maintenance } from "./maintenance";
import { PackReload } from "./pack-reload";

export function OperationsPage(): ReactNode {
  const { t } = useTranslation();
  const { status, can } = useConsole();
  return (
    <Page title={t("operations.title")} lead={t("operations.lead")}>
      <div className="grid max-w-3xl gap-4">
        <Broadcast />
        {can("admin") && <Maintenance />}
        {can("admin") && status.hosted && <PackReload />}
      </div>
    </Page>
  );
}

function Broadcast(): ReactNode {
  const { t } = useTranslation();
  const send = async (field: Fields): Promise<string> => {
    const body = { text: field("text") };
    const sent = await api("/api/broadcast", { method: "POST", body, schema: deliverySchema });
    return t("broadcast.done", { count: sent.delivered });
  };
  return (
    <Section title={t("broadcast.title")} lead={t("broadcast.lead")}>
      <ActionForm submit={t("broadcast.action")} run={send} onDone={(form) => form.reset()}>
        <TextArea
          required
          name="text"
          rows={3}
          label={t("message")}
          maxLength={MAX_NOTICE_LENGTH}
        />
      </ActionForm>
    </Section>
  );
}
