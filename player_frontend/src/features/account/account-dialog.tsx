import { Dialog } from "@maid/shared/dialog";
import { GUEST_DAYS } from "@maid/shared/protocol";
import { Button, download } from "@maid/shared/ui";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import * as z from "zod/mini";
import { CredentialsForm } from "../../components/credentials-form";
import { usePolled } from "../../lib/use-polled";
import { apiRequest } from "../../stores/api";
import { useAuthStore } from "../../stores/auth-store";
import { fetchGame } from "../../stores/server-info";
import { showToast } from "../../stores/toast-store";
import { ActionForm, Section } from "./action-form";
import { ChangePassword } from "./change-password";
import { DeleteAccountDialog } from "./delete-account-dialog";

async function exportData(): Promise<void> {
  const data = await apiRequest("/account/export", { schema: z.unknown() });
  download("maid-account.json", JSON.stringify(data, null, 2), "application/json");
}

const signOutOthers = (): Promise<void> =>
  apiRequest("/auth/logout-others", { method: "POST", body: {} });

export default function AccountDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation("account");
  const user = useAuthStore((state) => state.user);
  const canRegister = usePolled(fetchGame).value?.signIn.registration;
  const [deleting, setDeleting] = useState(false);
  if (!user) return null;

  const registered = (): void => {
    showToast(t("registered"));
    onClose();
  };
  return (
    <Dialog
      title={t("title")}
      description={
        user.guest ? t("guest", { days: GUEST_DAYS }) : t("signedInAs", { name: user.username })
      }
      onClose={onClose}
    >
      {user.guest && canRegister && (
        <Section title={t("keep")} hint={t("keepHint")}>
          <CredentialsForm way="register" onDone={registered} />
        </Section>
      )}
      {user.hasPassword && <ChangePassword username={user.username} />}
      {!user.guest && (
        <Section title={t("devices")}>
          <ActionForm
            submit={t("signOutOthers")}
            done={t("signedOutOthers")}
            action={signOutOthers}
          />
        </Section>
      )}
      <Section title={t("data")}>
        <ActionForm submit={t("export")} done={t("exported")} action={exportData} />
        <Button variant="danger" onClick={() => setDeleting(true)}>
          {t("delete")}
        </Button>
      </Section>
      {deleting && <DeleteAccountDialog user={user} onClose={() => setDeleting(false)} />}
    </Dialog>
  );
}
