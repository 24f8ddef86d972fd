import { describeError } from "@maid/shared/api";
import { Dialog } from "@maid/shared/dialog";
import { Menu } from "@maid/shared/menu";
import { Button } from "@maid/shared/ui";
import clsx from "clsx";
import { CircleUser, KeyRound, Languages, LogOut, Menu as Bars, ShieldCheck } from "lucide-react";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Link, useLocation } from "wouter";
import { PreferenceFields } from "../components/preference-fields";
import { announce } from "../lib/announce";
import { api } from "../lib/api";
import { useConsole } from "../lib/queries";
import { ChangePasswordDialog } from "../pages/auth/change-password-dialog";
import type { ConsolePage } from "./pages";

/** Down the side of a wide screen. On a phone it is a bar that unfolds. */
export function Sidebar({ pages }: { pages: ConsolePage[] }): ReactNode {
  const { t } = useTranslation();
  const { status } = useConsole();
  const [location] = useLocation();
  const [unfolded, setUnfolded] = useState(false);
  return (
    <header className="bg-surface flex shrink-0 flex-col max-md:border-b md:sticky md:top-0 md:h-dvh md:w-56 md:overflow-y-auto md:border-r">
      <div className="flex items-center gap-3 px-4 py-2 md:py-5">
        <ShieldCheck aria-hidden className="text-accent size-7" />
        <div className="min-w-0 flex-1">
          <p className="font-semibold wrap-anywhere">{status.gameName}</p>
          <p className="text-muted text-xs">{t("console")}</p>
        </div>
        <div className="md:hidden">
          <Button aria-expanded={unfolded} onClick={() => setUnfolded(!unfolded)}>
            <Bars aria-hidden /> {t("menu")}
          </Button>
        </div>
      </div>
      <div className={clsx("flex flex-1 flex-col gap-2 p-2", !unfolded && "max-md:hidden")}>
        <nav aria-label={t("pages")} className="flex-1">
          <ul className="grid grid-cols-2 gap-0.5 md:grid-cols-1">
            {pages.map(({ name, path, icon: Glyph }) => (
              <li key={name}>
                <Link
                  href={path}
                  aria-current={path === location ? "page" : undefined}
                  onClick={() => setUnfolded(false)}
                  className="text-soft hover:bg-raised aria-[current]:bg-raised aria-[current]:text-accent touch:min-h-11 flex min-h-9 items-center gap-2.5 rounded-md px-3 aria-[current]:font-semibold"
                >
                  <Glyph aria-hidden /> {t(`${name}.title`)}
                </Link>
              </li>
            ))}
          </ul>
        </nav>
        <OwnMenu />
        <p className="text-muted px-3 pb-1 text-xs">{t("version", { version: status.version })}</p>
      </div>
    </header>
  );
}

/** Loads the page afresh, so that it holds nothing of what was read. */
function signOut(): void {
  api("/auth/logout", { method: "POST" }).then(
    () => location.assign("/admin/"),
    (error: unknown) => announce(describeError(error), "warning"),
  );
}

function OwnMenu(): ReactNode {
  const { t } = useTranslation();
  const { me, status } = useConsole();
  const [open, setOpen] = useState<"preferences" | "password">();
  const close = (): void => setOpen(undefined);
  const items = [
    { label: t("preferences.title"), icon: Languages, run: () => setOpen("preferences") },
    { label: t("auth.changePassword"), icon: KeyRound, run: () => setOpen("password") },
    { label: t("auth.signOut"), icon: LogOut, run: signOut },
  ];
  return (
    <div className="border-t pt-2">
      <Menu items={items}>
        <button
          type="button"
          className="hover:bg-raised flex min-h-11 w-full items-center gap-2.5 rounded-md px-3 text-left"
        >
          <CircleUser aria-hidden />
          <span className="min-w-0 flex-1 truncate font-medium">{me.username}</span>{" "}
          <span className="text-muted text-xs">{t(`roles.${status.role}`)}</span>
        </button>
      </Menu>
      {open === "preferences" && (
        <Dialog title={t("preferences.title")} onClose={close}>
          <PreferenceFields />
        </Dialog>
      )}
      {open === "password" && <ChangePasswordDialog onClose={close} />}
    </div>
  );
}
