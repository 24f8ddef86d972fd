import { lazy } from "react";
import { openDialog } from "../../registry/dialogs";

const AccountDialog = lazy(() => import("./account-dialog"));
const SignOutDialog = lazy(() => import("./sign-out-dialog"));

export const openAccount = (): void => openDialog(AccountDialog);
export const openSignOut = (): void => openDialog(SignOutDialog);
