import { bansResponseSchema, type Ban } from "@maid/shared/protocol";
import { Button } from "@maid/shared/ui";
import { Plus, ShieldCheck } from "lucide-react";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { BanDialog } from "../../components/ban-dialog";
import { confirmItem } from "../../components/confirm-item";
import { DataTable } from "../../components/data-table";
import { Loaded, Page } from "../../components/page";
import { When } from "../../components/when";
import { useConsole, useResource } from "../../lib/queries";

export function BansPage(): ReactNode {
  const { t } = useTranslation();
  const { can } = useConsole();
  const found = useResource("/bans", bansResponseSchema);
  const [dialog, open] = useState<ReactNode>();

  const add = can("moderator") && (
    <Button variant="primary" onClick={() => open(<BanDialog onClose={() => open(undefined)} />)}>
      <Plus aria-hidden /> {t("bans.add")}
    </Button>
  );
  const lift = ({ id, label: name }: Ban): ReactNode => {
    const wording = { text: "bans.lift", name };
    const { label, run } = confirmItem(open, wording, `/api/bans/${id}`, { method: "DELETE" });
    return (
      <Button size="small" aria-label={t("bans.lift.title", { name })} onClick={run}>
        {label}
      </Button>
    );
  };

  return (
    <Page title={t("bans.title")} lead={t("bans.lead")} actions={add}>
      <Loaded query={found}>
        {({ bans }) => (
          <DataTable
            label={t("bans.title")}
            rows={bans}
            empty={{ icon: ShieldCheck, text: t("bans.empty") }}
            actions={can("moderator") ? lift : undefined}
            columns={[
              { title: t("bans.target"), cell: (ban) => <bdi>{ban.label}</bdi> },
              { title: t("bans.kindColumn"), cell: (ban) => t(`bans.kinds.${ban.kind}`) },
              { title: t("bans.reason"), cell: (ban) => ban.reason },
              {
                title: t("bans.until"),
                cell: ({ expiresAt }) => (expiresAt ? <When at={expiresAt} /> : t("bans.forever")),
              },
              { title: t("bans.by"), cell: (ban) => ban.createdBy },
              { title: t("created"), cell: (ban) => <When at={ban.createdAt} /> },
            ]}
          />
        )}
      </Loaded>
      {dialog}
    </Page>
  );
}
