import type { AdminRole } from "@maid/shared/protocol";
import type { Icon } from "@maid/shared/ui";
import {
  Activity,
  Ban,
  Megaphone,
  Palette,
  Radio,
  ScrollText,
  ShieldCheck,
  Users,
} from "lucide-react";
import type { ComponentType } from "react";
import { AccountsPage } from "../pages/accounts/accounts-page";
import { AdminsPage } from "../pages/admins/admins-page";
import { AppearancePage } from "../pages/appearance/appearance-page";
import { AuditPage } from "../pages/audit/audit-page";
import { BansPage } from "../pages/bans/bans-page";
import { OperationsPage } from "../pages/operations/operations-page";
import { OverviewPage } from "../pages/overview/overview-page";
import { SessionsPage } from "../pages/sessions/sessions-page";

export interface ConsolePage {
  /** Its title is the text `<name>.title`. */
  name: string;
  path: string;
  icon: Icon;
  /** The least role to which the page is of use. */
  role: AdminRole;
  component: ComponentType;
}

export const PAGES: readonly ConsolePage[] = [
  { name: "overview", path: "/", icon: Activity, role: "viewer", component: OverviewPage },
  { name: "sessions", path: "/sessions", icon: Radio, role: "viewer", component: SessionsPage },
  { name: "accounts", path: "/accounts", icon: Users, role: "viewer", component: AccountsPage },
  { name: "bans", path: "/bans", icon: Ban, role: "viewer", component: BansPage },
  {
    name: "operations",
    path: "/operations",
    icon: Megaphone,
    role: "moderator",
    component: OperationsPage,
  },
  {
    name: "appearance",
    path: "/appearance",
    icon: Palette,
    role: "admin",
    component: AppearancePage,
  },
  { name: "audit", path: "/audit", icon: ScrollText, role: "viewer", component: AuditPage },
  { name: "admins", path: "/admins", icon: ShieldCheck, role: "admin", component: AdminsPage },
];
