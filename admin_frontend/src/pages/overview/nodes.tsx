import type { AdminNode } from "@maid/shared/protocol";
import { Button } from "@maid/shared/ui";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { ActionDialog } from "../../components/action-form";
import { DataTable } from "../../components/data-table";
import { Badge } from "../../components/page";
import { api } from "../../lib/api";
import { formatMegabytes, formatMilliseconds, formatNumber } from "../../lib/format";
import { useConsole } from "../../lib/queries";

export function Nodes({ nodes }: { nodes: AdminNode[] }): ReactNode {
  const { t } = useTranslation();
  const { status, can } = useConsole();
  const [name, setName] = useState<string>();
  if (!status.clustered) return null;

  // Each node lists itself first, and a balancer sends each request to another.
  const rows = nodes
    .map((node) => ({ ...node, id: node.node }))
    .sort((a, b) => a.id.localeCompare(b.id));
  const drainButton = ({ node, draining }: AdminNode): ReactNode =>
    !draining && (
      <Button
        size="small"
        aria-label={t("nodes.drainOne", { name: node })}
        onClick={() => setName(node)}
      >
        {t("nodes.drain")}
      </Button>
    );
  const drain = async (): Promise<string> => {
    await api(`/api/nodes/${encodeURIComponent(name ?? "")}/drain`, { method: "POST" });
    return t("nodes.drained", { name });
  };

  return (
    <>
      <h2 className="-mb-2 text-base font-semibold">{t("nodes.title")}</h2>
      <DataTable
        label={t("nodes.title")}
        rows={rows}
        actions={can("admin") ? drainButton : undefined}
        columns={[
          { title: t("nodes.node"), cell: (row) => row.node },
          {
            title: t("sessions.state"),
            cell: ({ draining }) => (
              <Badge tone={draining ? "warning" : "good"}>
                {draining ? t("nodes.draining") : t("nodes.serving")}
              </Badge>
            ),
          },
          { title: t("sessions.states.attached"), cell: (row) => formatNumber(row.attached) },
          { title: t("sessions.states.waiting"), cell: (row) => formatNumber(row.waiting) },
          {
            title: t("overview.latency"),
            cell: ({ latencyMs }) =>
              latencyMs === null ? t("none") : formatMilliseconds(latencyMs),
          },
          { title: t("overview.memory"), cell: (row) => formatMegabytes(row.memoryBytes) },
        ]}
      />
      {name !== undefined && (
        <ActionDialog
          danger
          title={t("nodes.drainOne", { name })}
          description={t("nodes.drainWarning")}
          submit={t("nodes.drain")}
          run={drain}
          onClose={() => setName(undefined)}
        />
      )}
    </>
  );
}
