import { Dialog } from "@maid/shared/dialog";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { keysOf, shortcuts } from "../../registry/shortcuts";

const INPUT_KEYS = {
  send: "Enter",
  history: "ArrowUp, ArrowDown",
  complete: "Tab",
  clear: "Escape",
};

export default function ShortcutsDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { t, i18n } = useTranslation("settings");
  const byLabel = new Intl.Collator(i18n.language, { numeric: true });
  const bound = shortcuts
    .useAll()
    .map((shortcut) => ({
      id: shortcut.id,
      label: shortcut.label(),
      keys: keysOf(shortcut).join(", "),
    }))
    .filter(({ keys }) => keys !== "")
    .sort((a, b) => byLabel.compare(a.label, b.label));
  const fixed = Object.entries(INPUT_KEYS).map(([id, keys]) => ({
    id,
    label: t(`keys.input.${id}`),
    keys,
  }));

  return (
    <Dialog title={t("keys.title")} size="wide" onClose={onClose}>
      <div
        role="group"
        aria-label={t("sections.keys")}
        tabIndex={0}
        data-autofocus
        className="outline-none"
      >
        <p className="text-soft mb-3">{t("keys.remapHint")}</p>
        <table className="w-full text-left">
          <thead className="eyebrow">
            <tr>
              <th scope="col">{t("keys.action")}</th>
              <th scope="col">{t("sections.keys")}</th>
            </tr>
          </thead>
          <tbody>
            {[...fixed, ...bound].map(({ id, label, keys }) => (
              <tr key={id} className="border-t">
                <th scope="row" className="py-1.5 pr-3 font-normal">
                  {label}
                </th>
                <td className="text-soft font-mono text-xs wrap-anywhere">
                  <kbd>{keys}</kbd>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </Dialog>
  );
}
