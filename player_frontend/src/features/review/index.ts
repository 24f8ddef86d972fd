import { t } from "i18next";
import { BookOpenText } from "lucide-react";
import { lazy } from "react";
import type { Teardown } from "../../lib/teardown";
import { closeDialog, openDialog, useOpenDialog } from "../../registry/dialogs";
import { shortcuts } from "../../registry/shortcuts";

const ReviewDialog = lazy(() => import("./review-dialog"));

function toggle(): boolean {
  if (useOpenDialog.getState().Content === ReviewDialog) closeDialog();
  // Another dialog may hold work that has not been saved.
  else if (document.activeElement?.closest("[role=dialog]")) return false;
  else openDialog(ReviewDialog);
  return true;
}

export function activate(): Teardown {
  return shortcuts.register({
    id: "review.open",
    label: () => t("review:open"),
    keys: ["F2"],
    icon: BookOpenText,
    order: 20,
    inDialogs: true,
    run: toggle,
  });
}
