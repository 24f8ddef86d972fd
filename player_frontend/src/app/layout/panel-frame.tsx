import { Spinner } from "@maid/shared/ui";
import clsx from "clsx";
import { memo, type ComponentProps, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Guarded } from "../../components/guarded";
import { usePanelBadges, type Panel } from "../../registry/panels";

export const regionId = (panelId: string): string => `panel-${panelId}`;

/** A panel's named region, which a shortcut can move focus to. */
export function PanelRegion({
  panel,
  className,
  ...rest
}: { panel: Panel } & ComponentProps<"section">): ReactNode {
  // The title follows the language.
  useTranslation();
  return (
    <section
      id={regionId(panel.id)}
      aria-label={panel.title()}
      data-region
      tabIndex={-1}
      className={clsx("flex min-h-0 flex-col -outline-offset-2", className)}
      {...rest}
    />
  );
}

export const PanelBody = memo(function PanelBody({ Content }: Pick<Panel, "Content">): ReactNode {
  return (
    <div className="relative flex min-h-0 flex-1 flex-col overflow-y-auto">
      <Guarded loading={<Spinner className="text-muted m-auto my-4" />}>
        <Content />
      </Guarded>
    </div>
  );
});

export function PanelBadge({ id, className }: { id: string; className?: string }): ReactNode {
  const { t } = useTranslation("game");
  const count = usePanelBadges((badges) => badges[id] ?? 0);
  if (count === 0) return null;
  return (
    <span
      className={clsx(
        "bg-accent text-on-accent rounded-full px-1.5 text-[0.6875rem] leading-4 font-bold",
        className,
      )}
    >
      <span aria-hidden>{count > 99 ? "99+" : count}</span>
      <span className="sr-only">{t("layout.badge", { count })}</span>
    </span>
  );
}
