import { GUEST_DAYS } from "@maid/shared/protocol";
import { Button } from "@maid/shared/ui";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { AttemptError } from "../../components/attempt-error";
import { useAttempt } from "../../lib/use-attempt";
import { signIn } from "../../stores/auth-store";

export function GuestEntry(): ReactNode {
  const { t } = useTranslation("sign-in");
  const attempt = useAttempt(() => signIn("guest"));
  return (
    <div className="flex flex-col gap-2">
      <Button
        variant="primary"
        size="large"
        aria-describedby="guest-terms"
        busy={attempt.status === "busy"}
        onClick={() => attempt.run()}
      >
        {t("guest")}
      </Button>
      <p id="guest-terms" className="text-muted text-center text-xs">
        {t("guestTerms", { days: GUEST_DAYS })}
      </p>
      <AttemptError error={attempt.error} />
    </div>
  );
}
