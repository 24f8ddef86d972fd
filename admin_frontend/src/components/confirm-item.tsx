import type { RequestOptions } from "@maid/shared/api";
import type { MenuItem } from "@maid/shared/menu";
import type { Icon } from "@maid/shared/ui";
import { t } from "i18next";
import type { ReactNode } from "react";
import { api } from "../lib/api";
import { ActionDialog } from "./action-form";

/** Shows a dialog, or none. The page holds it, as the row that opened it may go. */
export type OpenDialog = (dialog: ReactNode) => void;

interface Wording {
  /** The key of a group of texts: `action`, `title`, `warning` and `done`. */
  text: string;
  name: string;
  icon?: Icon;
}

/** A menu item that asks "are you sure?" and then sends one request. */
export function confirmItem(
  open: OpenDialog,
  { text, name, icon }: Wording,
  path: string,
  request: RequestOptions<void>,
): MenuItem {
  const say = (part: string): string => t(`${text}.${part}`, { name });
  const label = say("action");
  const dialog = {
    title: say("title"),
    description: say("warning"),
    run: () => api(path, request).then(() => say("done")),
    onClose: () => open(undefined),
  };
  return { label, icon, run: () => open(<ActionDialog danger submit={label} {...dialog} />) };
}
