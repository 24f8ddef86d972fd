import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useLocation } from "wouter";
import { ConfirmDialog } from "../../components/confirm-dialog";
import { routes } from "../../lib/routes";
import { signOut, useAuthStore } from "../../stores/auth-store";

export default function SignOutDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation("account");
  const guest = useAuthStore(({ user }) => user?.guest);
  const [, navigate] = useLocation();
  const leave = async (): Promise<void> => {
    await signOut();
    navigate(routes.home, { replace: true });
  };
  return (
    <ConfirmDialog
      title={t("common:signOut")}
      description={t(guest ? "signOutGuest" : "signOutAccount")}
      confirm={t("common:signOut")}
      action={leave}
      onClose={onClose}
    />
  );
}
