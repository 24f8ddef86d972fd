import { SafeHTML } from "@maid/shared/safe-html";
import { Notice } from "@maid/shared/ui";
import { Puzzle } from "lucide-react";
import { useEffect, useRef, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { create } from "zustand";
import { listen } from "../../lib/teardown";
import type { PanelConfig, PanelHandle } from "../../plugins/plugin-api";
import { panels } from "../../registry/panels";
import "./plugin-panel.css";

interface Host {
  useFault(): { reason?: string };
  guard(run: () => unknown): unknown;
  send(command: string): void;
}

function Canvas({ config, host }: { config: PanelConfig; host: Host }): ReactNode {
  const container = useRef<HTMLDivElement>(null);
  const { language } = useTranslation().i18n;
  useEffect(() => {
    const element = container.current;
    if (!element) return;
    const cleanUp = host.guard(() => config.render?.(element));
    const unlisten = listen(element, "click", ({ isTrusted, target }) => {
      const button =
        target instanceof Element ? target.closest<HTMLElement>("[data-command]") : null;
      const command = button?.dataset.command;
      // Only the player's own click counts, not one that a script makes.
      if (isTrusted && command !== undefined) host.guard(() => host.send(command));
    });
    return () => {
      unlisten();
      if (typeof cleanUp === "function") host.guard(() => cleanUp());
      element.replaceChildren();
    };
  }, [config, host, language]);
  return <div ref={container} className="plugin-panel" />;
}

export function registerPluginPanel(id: string, config: PanelConfig, host: Host): PanelHandle {
  const useHtml = create(() => ({ html: config.html }));
  const { title, side } = config;

  function Content(): ReactNode {
    const { t } = useTranslation("plugins");
    const { reason } = host.useFault();
    const { html } = useHtml();
    if (reason !== undefined) {
      return (
        <Notice level="warning" className="m-2">
          {t("stopped", { reason })}
        </Notice>
      );
    }
    return html === undefined ? (
      <Canvas config={config} host={host} />
    ) : (
      <SafeHTML html={html} className="px-3 pb-3" />
    );
  }

  const remove = panels.register({
    id,
    title: () => String((typeof title === "function" ? host.guard(title) : title) ?? config.id),
    icon: Puzzle,
    side: side === "left" ? side : "right",
    order: 80,
    grow: 1,
    minHeight: 150,
    Content,
  });
  return { remove, setHtml: (html) => useHtml.setState({ html: String(html) }) };
}
