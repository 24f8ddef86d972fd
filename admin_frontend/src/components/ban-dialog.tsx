import { banCreatedSchema, MAX_NOTICE_LENGTH, type BanKind } from "@maid/shared/protocol";
import { Select, TextField } from "@maid/shared/ui";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { api } from "../lib/api";
import { formatDuration } from "../lib/format";
import { ActionDialog, type Fields } from "./action-form";

const DAY_MINUTES = 24 * 60;
const LENGTHS = [15, 60, 6 * 60, ...[1, 3, 7, 30, 90, 365].map((days) => days * DAY_MINUTES)];

interface Props {
  /** What to offer for each kind of ban, when the dialog is opened from a row. */
  suggest?: Partial<Record<BanKind, string>>;
  onClose: () => void;
}

export function BanDialog({ suggest, onClose }: Props): ReactNode {
  const { t } = useTranslation();
  const [kind, setKind] = useState<BanKind>("account");

  const ban = async (field: Fields): Promise<string> => {
    const minutes = Number(field("minutes")) || undefined;
    const body = { kind, target: field("target"), reason: field("reason"), minutes };
    const done = await api("/api/bans", { method: "POST", body, schema: banCreatedSchema });
    return t("bans.done", { name: done.ban.label, count: done.ended });
  };

  return (
    <ActionDialog
      danger
      title={t("bans.add")}
      description={t("bans.warning")}
      submit={t("bans.action")}
      run={ban}
      onClose={onClose}
    >
      <Select
        data-autofocus
        label={t("bans.kind")}
        value={kind}
        onChange={({ target }) => setKind(target.value as BanKind)}
      >
        <option value="account">{t("bans.kinds.account")}</option>
        <option value="address">{t("bans.kinds.address")}</option>
      </Select>
      <TextField
        key={kind}
        required
        name="target"
        label={kind === "account" ? t("auth.username") : t("bans.range")}
        hint={kind === "address" ? t("bans.rangeHint") : undefined}
        defaultValue={suggest?.[kind]}
        autoCapitalize="none"
        autoComplete="off"
        spellCheck={false}
      />
      <TextField
        required
        name="reason"
        label={t("bans.reason")}
        hint={t("bans.reasonHint")}
        maxLength={MAX_NOTICE_LENGTH}
      />
      <Select name="minutes" label={t("bans.length")} defaultValue={DAY_MINUTES}>
        {LENGTHS.map((minutes) => (
          <option key={minutes} value={minutes}>
            {formatDuration(minutes * 60)}
          </option>
        ))}
        <option value="">{t("bans.forever")}</option>
      </Select>
    </ActionDialog>
  );
}
