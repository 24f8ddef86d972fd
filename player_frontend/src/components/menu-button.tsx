import { ContextMenu, type MenuItem } from "@maid/shared/menu";
import type { ComponentProps, MouseEvent as ReactMouseEvent, ReactNode } from "react";

interface MenuButtonProps extends Omit<ComponentProps<"button">, "onClick"> {
  items: readonly MenuItem[];
}

function openAsContextMenu({ currentTarget }: ReactMouseEvent<HTMLElement>): void {
  const { left, bottom } = currentTarget.getBoundingClientRect();
  const at = { clientX: left, clientY: bottom };
  // Safari does not focus a button that is clicked, and the menu must have somewhere to return to.
  currentTarget.focus();
  currentTarget.dispatchEvent(
    new MouseEvent("contextmenu", { bubbles: true, cancelable: true, ...at }),
  );
}

/**
 * A button that can also be dragged. Its menu opens on a click, a right click or a long press, where
 * a plain `Menu` would open as soon as the pointer went down.
 */
export function MenuButton({ items, ...rest }: MenuButtonProps): ReactNode {
  return (
    <ContextMenu items={items}>
      <button type="button" aria-haspopup="menu" onClick={openAsContextMenu} {...rest} />
    </ContextMenu>
  );
}
