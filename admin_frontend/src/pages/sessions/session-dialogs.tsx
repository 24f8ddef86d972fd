import { MAX_NOTICE_LENGTH, type AdminSession } from "@maid/shared/protocol";
import { TextArea, TextField } from "@maid/shared/ui";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { ActionDialog, type Fields } from "../../components/action-form";
import { api } from "../../lib/api";

interface Props {
  session: AdminSession;
  onClose: () => void;
}

function pathOf(session: AdminSession): string {
  return `/api/sessions/${encodeURIComponent(session.id)}`;
}

export function MessageDialog({ session, onClose }: Props): ReactNode {
  const { t } = useTranslation();
  const name = session.characterName;
  const send = async (field: Fields): Promise<string> => {
    await api(`${pathOf(session)}/message`, { method: "POST", body: { text: field("text") } });
    return t("sessions.messaged", { name });
  };
  return (
    <ActionDialog
      title={t("sessions.messageTitle", { name })}
      submit={t("send")}
      run={send}
      onClose={onClose}
    >
      <TextArea
        data-autofocus
        required
        name="text"
        rows={3}
        label={t("message")}
        maxLength={MAX_NOTICE_LENGTH}
      />
    </ActionDialog>
  );
}

export function KickDialog({ session, onClose }: Props): ReactNode {
  const { t } = useTranslation();
  const name = session.characterName;
  const kick = async (field: Fields): Promise<string> => {
    const body = { reason: field("reason").trim() || undefined };
    await api(pathOf(session), { method: "DELETE", body });
    return t("sessions.kicked", { name });
  };
  return (
    <ActionDialog
      danger
      title={t("sessions.kickTitle", { name })}
      description={t("sessions.kickWarning")}
      submit={t("sessions.kick")}
      run={kick}
      onClose={onClose}
    >
      <TextField
        data-autofocus
        name="reason"
        label={t("bans.reason")}
        hint={t("sessions.reasonHint")}
        maxLength={MAX_NOTICE_LENGTH}
      />
    </ActionDialog>
  );
}
