import { adminSessionsResponseSchema, type AdminSession } from "@maid/shared/protocol";
import { Ban, MessageSquare, Radio, UserX } from "lucide-react";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "wouter";
import { BanDialog } from "../../components/ban-dialog";
import { DataTable, RowMenu } from "../../components/data-table";
import { Badge, LiveSwitch, Loaded, Page } from "../../components/page";
import { SearchBar } from "../../components/search-bar";
import { formatDate } from "../../lib/format";
import { useConsole, useResource } from "../../lib/queries";
import { useSearch } from "../../lib/use-search";
import { browserOf } from "./browser-of";
import { KickDialog, MessageDialog } from "./session-dialogs";

export function SessionsPage(): ReactNode {
  const { t } = useTranslation();
  const { status, can } = useConsole();
  const search = useSearch();
  const found = useResource(`/sessions?${search.query}`, adminSessionsResponseSchema, "live");
  const [dialog, open] = useState<ReactNode>();
  const onClose = (): void => open(undefined);

  const menu = (session: AdminSession): ReactNode => {
    const about = { session, onClose };
    const suggest = { account: session.username, address: session.address };
    const ban = <BanDialog suggest={suggest} onClose={onClose} />;
    return (
      <RowMenu
        label={t("table.actionsFor", { name: session.characterName })}
        items={[
          {
            label: t("sessions.message"),
            icon: MessageSquare,
            run: () => open(<MessageDialog {...about} />),
          },
          { label: t("sessions.kick"), icon: UserX, run: () => open(<KickDialog {...about} />) },
          { label: t("bans.action"), icon: Ban, run: () => open(ban) },
        ]}
      />
    );
  };
  const linkColumn = {
    title: t("sessions.link"),
    cell: (session: AdminSession) => <LinkDetails session={session} />,
  };
  const nodeColumn = { title: t("nodes.node"), cell: (session: AdminSession) => session.node };

  return (
    <Page title={t("sessions.title")} lead={t("sessions.lead")} actions={<LiveSwitch />}>
      <SearchBar
        label={t("sessions.search")}
        placeholder={t("sessions.searchHint")}
        search={search}
        total={found.data?.total}
      />
      <Loaded query={found}>
        {({ sessions }) => (
          <DataTable
            label={t("sessions.title")}
            rows={sessions}
            empty={{ icon: Radio, text: search.typed ? t("table.noMatch") : t("sessions.empty") }}
            actions={can("moderator") ? menu : undefined}
            columns={[
              { title: t("sessions.character"), cell: (row) => <bdi>{row.characterName}</bdi> },
              {
                title: t("accounts.account"),
                cell: ({ username }) => (
                  <Link className="link" href={`/accounts?q=${encodeURIComponent(username)}`}>
                    {username}
                  </Link>
                ),
              },
              { title: t("sessions.state"), cell: (row) => <State session={row} /> },
              { title: t("address"), cell: (row) => <code>{row.address}</code> },
              { title: t("sessions.client"), cell: (row) => <Client session={row} /> },
              ...(status.hosted ? [] : [linkColumn]),
              ...(status.clustered ? [nodeColumn] : []),
            ]}
          />
        )}
      </Loaded>
      {dialog}
    </Page>
  );
}

function State({ session: { attached, startedAt } }: { session: AdminSession }): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <Badge tone={attached ? "good" : "warning"}>
        {attached ? t("sessions.states.attached") : t("sessions.states.waiting")}
      </Badge>
      <p className="text-muted mt-1 text-xs xl:text-nowrap">
        {t("sessions.started", { time: formatDate(startedAt) })}
      </p>
    </>
  );
}

function Client({ session: { client } }: { session: AdminSession }): ReactNode {
  const browser = browserOf(client);
  const whole = <p className="text-soft text-xs lg:max-w-64">{client}</p>;
  if (!browser) return whole;
  return (
    <details>
      <summary className="touch:py-3 cursor-pointer py-1">{browser}</summary>
      {whole}
    </details>
  );
}

function LinkDetails({ session }: { session: AdminSession }): ReactNode {
  const { t } = useTranslation();
  const { options, dialect, charset } = session;
  return (
    <div className="text-soft text-xs wrap-normal">
      <p>{options.length > 0 ? options.join(", ") : t("sessions.noOptions")}</p>
      {dialect && <p>{t("sessions.dialect", { dialect })}</p>}
      {charset && <p>{t("sessions.charset", { charset })}</p>}
    </div>
  );
}
