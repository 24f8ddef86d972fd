import { describeError } from "@maid/shared/api";
import { gameHealthSchema } from "@maid/shared/protocol";
import { Button, Notice } from "@maid/shared/ui";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Badge, Loaded, Section } from "../../components/page";
import { api } from "../../lib/api";
import { formatDate } from "../../lib/format";
import { useAction, useConsole, useResource } from "../../lib/queries";

const TONES = { good: "good", note: "warning", fault: "danger" } as const;

export function Health(): ReactNode {
  const { t } = useTranslation();
  const { can } = useConsole();
  const health = useResource("/health", gameHealthSchema, "live");
  const verdict = (playable: boolean): string =>
    playable ? t("health.playable") : t("health.unplayable");
  const check = useAction(async () => {
    const { playable } = await api("/api/health", { method: "POST", schema: gameHealthSchema });
    // Bad news is an alert of its own.
    return playable ? verdict(playable) : undefined;
  });
  const again = can("moderator") && (
    <Button busy={check.isPending} onClick={() => check.mutate()}>
      {t("health.check")}
    </Button>
  );
  return (
    <Section title={t("health.title")} lead={t("health.lead")} actions={again}>
      {check.error && <Notice level="error">{describeError(check.error)}</Notice>}
      <Loaded query={health}>
        {({ playable, findings, checkedAt }) => (
          <>
            <Notice level={playable ? "success" : "error"}>
              <strong>{verdict(playable)}</strong>{" "}
              {t("health.checkedAt", { time: formatDate(checkedAt) })}
            </Notice>
            <ul className="divide-y">
              {findings.map(({ level, topic, text }, index) => (
                <li key={index} className="flex flex-wrap items-baseline gap-x-3 gap-y-1 py-2">
                  <span className="w-16">
                    <Badge tone={TONES[level]}>{t(`health.levels.${level}`)}</Badge>
                  </span>{" "}
                  <span lang="en" className="w-36 font-medium">
                    {topic}
                  </span>{" "}
                  <span lang="en" className="text-soft grow basis-64 wrap-anywhere">
                    {text}
                  </span>
                </li>
              ))}
            </ul>
          </>
        )}
      </Loaded>
    </Section>
  );
}
