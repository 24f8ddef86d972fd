import { adminAccountsResponseSchema, type AdminAccount } from "@maid/shared/protocol";
import { Users } from "lucide-react";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { DataTable } from "../../components/data-table";
import { Badge, Loaded, Page } from "../../components/page";
import { SearchBar } from "../../components/search-bar";
import { When } from "../../components/when";
import { useConsole, useResource } from "../../lib/queries";
import { useSearch } from "../../lib/use-search";
import { AccountMenu, CharacterMenu } from "./account-menus";

export function AccountsPage(): ReactNode {
  const { t } = useTranslation();
  const { can } = useConsole();
  const search = useSearch();
  const found = useResource(`/accounts?${search.query}`, adminAccountsResponseSchema);
  const [dialog, open] = useState<ReactNode>();

  const name = ({ username, guest, banned }: AdminAccount): ReactNode => (
    <span className="flex flex-wrap items-center gap-x-2">
      <bdi>{username}</bdi> {guest && <Badge>{t("accounts.guest")}</Badge>}{" "}
      {banned && <Badge tone="danger">{t("accounts.banned")}</Badge>}
    </span>
  );
  const characters = (account: AdminAccount): ReactNode =>
    account.characters.length === 0 ? (
      <span className="text-muted">{t("none")}</span>
    ) : (
      <ul className="flex flex-wrap gap-x-4">
        {account.characters.map((character) => (
          <li key={character.id} className="flex items-center gap-1">
            <bdi>{character.name}</bdi>{" "}
            {character.muted && <Badge tone="warning">{t("accounts.muted")}</Badge>}
            <CharacterMenu character={character} open={open} />
          </li>
        ))}
      </ul>
    );
  const menu = (account: AdminAccount): ReactNode => <AccountMenu account={account} open={open} />;

  return (
    <Page title={t("accounts.title")} lead={t("accounts.lead")}>
      <SearchBar
        label={t("accounts.search")}
        placeholder={t("accounts.searchHint")}
        search={search}
        total={found.data?.total}
      />
      <Loaded query={found}>
        {({ accounts }) => (
          <DataTable
            label={t("accounts.title")}
            rows={accounts}
            empty={{ icon: Users, text: search.typed ? t("table.noMatch") : t("accounts.empty") }}
            actions={can("moderator") ? menu : undefined}
            columns={[
              { title: t("accounts.account"), cell: name },
              { title: t("accounts.characters"), cell: characters },
              { title: t("accounts.lastSeen"), cell: (row) => <When at={row.lastSeenAt} /> },
              { title: t("created"), cell: (row) => <When at={row.createdAt} /> },
            ]}
          />
        )}
      </Loaded>
      {dialog}
    </Page>
  );
}
