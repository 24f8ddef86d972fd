import { describeError } from "@maid/shared/api";
import { GUEST_DAYS } from "@maid/shared/protocol";
import { Button, Notice } from "@maid/shared/ui";
import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { signIn } from "../../stores/auth-store";

export function GuestEntry(): ReactNode {
  const { t } = useTranslation("sign-in");
  const attempt = useMutation({ mutationFn: () => signIn("guest") });
  return (
    <div className="flex flex-col gap-2">
      <Button
        variant="primary"
        size="large"
        aria-describedby="guest-terms"
        busy={attempt.isPending}
        onClick={() => attempt.mutate()}
      >
        {t("guest")}
      </Button>
      <p id="guest-terms" className="text-muted text-center text-xs">
        {t("guestTerms", { days: GUEST_DAYS })}
      </p>
      {attempt.error && <Notice level="error">{describeError(attempt.error)}</Notice>}
    </div>
  );
}
