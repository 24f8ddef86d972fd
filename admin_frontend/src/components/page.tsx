import { describeError } from "@maid/shared/api";
import { Button, Card, Checkbox, Notice, Spinner } from "@maid/shared/ui";
import type { UseQueryResult } from "@tanstack/react-query";
import clsx from "clsx";
import { useId, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { usePreferences } from "../lib/preferences";

export function focusHeading(): void {
  document.querySelector<HTMLElement>("main h1")?.focus();
}

interface PageProps {
  title: string;
  lead: string;
  actions?: ReactNode;
  children: ReactNode;
}

export function Page({ title, lead, actions, children }: PageProps): ReactNode {
  return (
    <>
      <div className="flex flex-wrap items-end justify-between gap-x-6 gap-y-3">
        <div className="space-y-1">
          <h1 tabIndex={-1} className="text-2xl font-semibold tracking-tight outline-none">
            {title}
          </h1>
          <p className="text-soft">{lead}</p>
        </div>
        {actions && <div className="flex flex-wrap items-center gap-x-4 gap-y-2">{actions}</div>}
      </div>
      {children}
    </>
  );
}

interface SectionProps extends Omit<PageProps, "lead"> {
  lead?: string;
}

export function Section({ title, lead, actions, children }: SectionProps): ReactNode {
  const id = useId();
  return (
    <Card role="region" aria-labelledby={id} className="flex min-w-0 flex-col gap-4 max-sm:p-4">
      <div className="flex flex-wrap items-start justify-between gap-2">
        <div className="space-y-1">
          <h2 id={id} className="text-base font-semibold">
            {title}
          </h2>
          {lead && <p className="text-soft">{lead}</p>}
        </div>
        {actions}
      </div>
      {children}
    </Card>
  );
}

interface LoadedProps<Data> {
  query: UseQueryResult<Data>;
  children: (data: Data) => ReactNode;
}

/** Draws what was read. When a later reading fails, the earlier stays, under the error. */
export function Loaded<Data>({ query, children }: LoadedProps<Data>): ReactNode {
  const { t } = useTranslation("shared");
  return (
    <>
      {query.error && (
        <Notice level="error">
          <div className="flex flex-wrap items-center justify-between gap-2">
            {describeError(query.error)}
            <Button size="small" onClick={() => void query.refetch()}>
              {t("retry")}
            </Button>
          </div>
        </Notice>
      )}
      {query.data !== undefined && children(query.data)}
      {query.isPending && (
        <p className="text-muted flex min-h-32 items-center justify-center gap-2">
          <Spinner /> {t("loading")}
        </p>
      )}
    </>
  );
}

const TONES = {
  plain: "text-soft",
  good: "text-success",
  warning: "text-warning",
  danger: "text-danger",
};

export function Badge(props: { tone?: keyof typeof TONES; children: ReactNode }): ReactNode {
  const look = "bg-raised inline-block rounded-full px-2 py-0.5 text-xs font-medium text-nowrap";
  return <span className={clsx(look, TONES[props.tone ?? "plain"])}>{props.children}</span>;
}

/** Text that changes by itself loses a screen reader's place, so it can be stopped. */
export function LiveSwitch(): ReactNode {
  const { t } = useTranslation();
  const live = usePreferences((preferences) => preferences.live);
  return (
    <Checkbox
      label={t("live")}
      checked={live}
      onChange={({ target }) => usePreferences.setState({ live: target.checked })}
    />
  );
}
