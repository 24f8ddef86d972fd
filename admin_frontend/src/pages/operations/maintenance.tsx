import { MAX_NOTICE_LENGTH } from "@maid/shared/protocol";
import { Select, TextField } from "@maid/shared/ui";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { ActionForm, type Fields } from "../../components/action-form";
import { Section } from "../../components/page";
import { api } from "../../lib/api";
import { formatDuration } from "../../lib/format";
import { useConsole } from "../../lib/queries";

const COUNTDOWN_SECONDS = [30, 60, 300, 600, 1800, 3600];

export function Maintenance(): ReactNode {
  const { t } = useTranslation();
  const { maintenance } = useConsole().status;

  const begin = async (field: Fields): Promise<string> => {
    const seconds = Number(field("seconds"));
    await api("/api/maintenance", { method: "PUT", body: { message: field("message"), seconds } });
    return seconds > 0
      ? t("maintenance.closing", { time: formatDuration(seconds) })
      : t("maintenance.closed");
  };
  const finish = async (): Promise<string> => {
    await api("/api/maintenance", { method: "DELETE" });
    return t("maintenance.open");
  };

  return (
    <Section title={t("maintenance.title")} lead={t("maintenance.lead")}>
      {maintenance ? (
        <ActionForm
          key="finish"
          submit={maintenance.secondsLeft > 0 ? t("maintenance.callOff") : t("maintenance.reopen")}
          run={finish}
        >
          <p className="wrap-anywhere">{t("maintenance.told", { message: maintenance.message })}</p>
        </ActionForm>
      ) : (
        <ActionForm key="begin" danger submit={t("maintenance.begin")} run={begin}>
          <div className="grid gap-4 sm:grid-cols-[1fr_11rem]">
            <TextField
              required
              name="message"
              label={t("maintenance.message")}
              placeholder={t("maintenance.example")}
              maxLength={MAX_NOTICE_LENGTH}
            />
            <Select name="seconds" label={t("maintenance.countdown")} defaultValue={300}>
              <option value={0}>{t("maintenance.now")}</option>
              {COUNTDOWN_SECONDS.map((seconds) => (
                <option key={seconds} value={seconds}>
                  {formatDuration(seconds)}
                </option>
              ))}
            </Select>
          </div>
        </ActionForm>
      )}
    </Section>
  );
}
