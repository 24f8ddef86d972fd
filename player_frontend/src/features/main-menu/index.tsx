import { Menu } from "@maid/shared/menu";
import { IconButton } from "@maid/shared/ui";
import { Menu as MenuIcon } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Teardown } from "../../lib/teardown";
import { keysOf, shortcuts } from "../../registry/shortcuts";
import { slots } from "../../registry/slots";
import { keybindings } from "../../stores/preferences";
import { useSetting } from "../../stores/settings-store";

function MainMenu(): ReactNode {
  const { t } = useTranslation("main-menu");
  // The hints follow remapped keys.
  useSetting(keybindings);
  const items = shortcuts
    .useAll()
    .filter(({ icon }) => icon)
    .map((shortcut) => ({ ...shortcut, label: shortcut.label(), hint: keysOf(shortcut)[0] }));
  return (
    <Menu items={items}>
      <IconButton icon={MenuIcon} label={t("menu")} />
    </Menu>
  );
}

export function activate(): Teardown {
  return slots.register({ id: "main-menu", slot: "headerTools", order: 100, Content: MainMenu });
}
