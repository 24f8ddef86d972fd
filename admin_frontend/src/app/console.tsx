import type { Admin } from "@maid/shared/protocol";
import { buttonClass, Notice } from "@maid/shared/ui";
import clsx from "clsx";
import { useEffect, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Redirect, useLocation } from "wouter";
import { focusHeading, Loaded } from "../components/page";
import { announce } from "../lib/announce";
import { formatDuration } from "../lib/format";
import { ConsoleContext, useConsole, useStatusQuery } from "../lib/queries";
import { useKeepAlive } from "../lib/use-keep-alive";
import { PAGES } from "./pages";
import { Sidebar } from "./sidebar";

export function Console({ me }: { me: Admin }): ReactNode {
  const query = useStatusQuery();
  useKeepAlive();
  if (!query.data) return <Loaded query={query}>{() => null}</Loaded>;
  return (
    <ConsoleContext value={{ me, status: query.data }}>
      <Layout />
    </ConsoleContext>
  );
}

function Layout(): ReactNode {
  const { t } = useTranslation();
  const { status, can } = useConsole();
  const [location] = useLocation();
  const pages = PAGES.filter((page) => can(page.role));
  const page = pages.find(({ path }) => path === location);

  useEffect(() => {
    announce("");
    focusHeading();
  }, [location]);
  useEffect(() => {
    if (!page) return;
    document.title = t("pageTitle", { page: t(`${page.name}.title`), game: status.gameName });
  }, [page, status.gameName, t]);

  return (
    <div className="min-h-dvh md:flex">
      <a
        href="#main"
        className={clsx(
          buttonClass({ variant: "primary" }),
          "fixed left-2 z-50 -top-20 focus:top-2",
        )}
      >
        {t("skip")}
      </a>
      <Sidebar pages={pages} />
      <main id="main" tabIndex={-1} className="min-w-0 flex-1 outline-none">
        <div className="mx-auto flex max-w-7xl flex-col gap-5 p-4 pb-20 md:px-8 md:pt-8">
          <Warnings />
          {page ? <page.component /> : <Redirect to="/" replace />}
        </div>
      </main>
    </div>
  );
}

/** What no admin should miss, on whichever page. */
function Warnings(): ReactNode {
  const { t } = useTranslation();
  const { maintenance, untrustedProxy } = useConsole().status;
  return (
    <>
      {untrustedProxy && <Notice level="warning">{t("untrustedProxy")}</Notice>}
      {maintenance && (
        <Notice level="warning">
          {maintenance.secondsLeft > 0
            ? t("maintenance.closing", { time: formatDuration(maintenance.secondsLeft) })
            : t("maintenance.closed")}
        </Notice>
      )}
    </>
  );
}
