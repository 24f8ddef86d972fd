import { auditResponseSchema, type AuditEntry } from "@maid/shared/protocol";
import { ScrollText } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { DataTable } from "../../components/data-table";
import { Loaded, Page } from "../../components/page";
import { SearchBar } from "../../components/search-bar";
import { When } from "../../components/when";
import { useResource } from "../../lib/queries";
import { useSearch } from "../../lib/use-search";

export function AuditPage(): ReactNode {
  const { t, i18n } = useTranslation();
  const search = useSearch();
  const found = useResource(`/audit?${search.query}`, auditResponseSchema);
  const actionOf = ({ action }: AuditEntry): string =>
    i18n.exists(`audit.actions.${action}`) ? t(`audit.actions.${action}`) : action;
  return (
    <Page title={t("audit.title")} lead={t("audit.lead")}>
      <SearchBar
        label={t("audit.search")}
        placeholder={t("audit.searchHint")}
        search={search}
        total={found.data?.total}
      />
      <Loaded query={found}>
        {({ entries }) => (
          <DataTable
            label={t("audit.title")}
            rows={entries}
            empty={{ icon: ScrollText, text: t("table.noMatch") }}
            columns={[
              { title: t("audit.action"), cell: actionOf },
              { title: t("audit.target"), cell: (entry) => entry.target },
              { title: t("audit.detail"), cell: (entry) => entry.detail },
              { title: t("bans.by"), cell: (entry) => entry.actor ?? t("audit.shell") },
              { title: t("address"), cell: ({ address }) => address && <code>{address}</code> },
              { title: t("audit.when"), cell: (entry) => <When at={entry.at} /> },
            ]}
          />
        )}
      </Loaded>
    </Page>
  );
}
