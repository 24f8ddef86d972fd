import * as Context from "@radix-ui/react-context-menu";
import * as Dropdown from "@radix-ui/react-dropdown-menu";
import { useRef, type ReactElement, type ReactNode } from "react";
import type { Icon } from "../ui";

export interface MenuItem {
  label: string;
  icon?: Icon;
  /** Shown at the right, such as the keys that do the same. */
  hint?: string;
  /** Runs once the menu has closed and focus is back, so that a dialog can return focus there. */
  run: () => void;
}

interface MenuProps {
  items: readonly MenuItem[];
  /** The element that opens the menu. */
  children: ReactElement;
}

const CONTENT =
  "bg-raised border-edge z-50 max-h-(--radix-popper-available-height) min-w-44 max-w-[calc(100vw-1rem)] overflow-y-auto rounded-lg border p-1 shadow-xl";
const ITEM =
  "touch:min-h-11 data-highlighted:bg-surface flex min-h-8 cursor-pointer items-center gap-2.5 rounded-md px-2.5 -outline-offset-2";

function MenuOf({
  kit,
  items,
  children,
}: MenuProps & { kit: typeof Dropdown | typeof Context }): ReactNode {
  const chosen = useRef<MenuItem>(undefined);
  const runChosen = (): void => {
    const item = chosen.current;
    chosen.current = undefined;
    if (item) queueMicrotask(item.run);
  };
  return (
    <kit.Root modal={false}>
      <kit.Trigger asChild>{children}</kit.Trigger>
      <kit.Portal>
        <kit.Content className={CONTENT} collisionPadding={8} onCloseAutoFocus={runChosen}>
          {items.map((item) => (
            <kit.Item key={item.label} className={ITEM} onSelect={() => (chosen.current = item)}>
              {item.icon && <item.icon aria-hidden className="text-soft" />}
              <span className="flex-1">{item.label}</span>
              {item.hint && (
                <span aria-hidden className="text-muted touch:hidden pl-4 text-xs">
                  {item.hint}
                </span>
              )}
            </kit.Item>
          ))}
        </kit.Content>
      </kit.Portal>
    </kit.Root>
  );
}

/** Opens when its button is pressed. */
export function Menu(props: MenuProps): ReactNode {
  return <MenuOf kit={Dropdown} {...props} />;
}

/** Opens on a right click, a long press or the menu key. */
export function ContextMenu(props: MenuProps): ReactNode {
  return <MenuOf kit={Context} {...props} />;
}
