import { Button, IconButton } from "@maid/shared/ui";
import { RotateCcw, TriangleAlert, X } from "lucide-react";
import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { isBindable, isModifier } from "../../lib/bindable-keys";
import { keyName } from "../../lib/keys";
import { listen } from "../../lib/teardown";
import { keysOf, shortcuts, type Shortcut } from "../../registry/shortcuts";
import { announce } from "../../stores/announcements";
import { keybindings } from "../../stores/preferences";
import { getSetting, setSetting, useSettingsStore } from "../../stores/settings-store";

function bind(id: string, keys: string[] | undefined): void {
  const { [id]: _old, ...others } = getSetting(keybindings);
  setSetting(keybindings, keys ? { ...others, [id]: keys } : others);
}

/** While `active`, the next key press goes to the callback and nowhere else. */
function useKeyCapture(active: boolean, pressed: (name: string) => void): void {
  const report = useEffectEvent(pressed);
  useEffect(() => {
    if (!active) return;
    const capture = (event: KeyboardEvent): void => {
      const name = keyName(event);
      if (isModifier(name) || event.key === "Tab") return;
      event.preventDefault();
      event.stopImmediatePropagation();
      report(name);
    };
    return listen(window, "keydown", capture, { capture: true });
  }, [active]);
}

function KeyRow({ shortcut }: { shortcut: Shortcut }): ReactNode {
  const { t } = useTranslation("settings");
  const [listening, setListening] = useState(false);
  const [refused, setRefused] = useState<string>();
  const button = useRef<HTMLButtonElement>(null);
  const name = shortcut.label();
  const keys = keysOf(shortcut);
  const rivals = shortcuts
    .all()
    .filter((other) => other !== shortcut && keysOf(other).some((key) => keys.includes(key)));
  const shown = keys.join(", ") || t("keys.none");

  useKeyCapture(listening, (key) => {
    setListening(false);
    if (key === "Escape") return;
    if (!isBindable(key)) return setRefused(key);
    bind(shortcut.id, [key]);
    announce(t("keys.bound", { name, key }));
  });
  const listenForKey = (): void => {
    setRefused(undefined);
    setListening(true);
    announce(t("keys.press"));
  };
  // The button that was pressed goes away, and focus must not go with it.
  const rebind = (to: string[] | undefined): void => {
    bind(shortcut.id, to);
    button.current?.focus();
  };

  return (
    <li className="flex flex-wrap items-center justify-end gap-x-1 border-b py-1">
      <span className="min-w-40 flex-1">{name}</span>
      {shortcut.id in getSetting(keybindings) && (
        <IconButton
          icon={RotateCcw}
          label={t("keys.reset", { name })}
          onClick={() => rebind(undefined)}
        />
      )}
      {keys.length > 0 && (
        <IconButton icon={X} label={t("keys.clear", { name })} onClick={() => rebind([])} />
      )}
      <Button
        ref={button}
        size="small"
        className="touch:min-w-28! min-w-44 font-mono"
        aria-label={t("keys.change", { name, keys: shown })}
        onClick={listenForKey}
        onBlur={() => setListening(false)}
      >
        {listening ? t("keys.press") : shown}
      </Button>
      {refused && (
        <p role="alert" className="text-danger w-full text-xs">
          {t("keys.refused", { key: refused })}
        </p>
      )}
      {rivals.length > 0 && (
        <p className="text-warning flex w-full items-center gap-1.5 text-xs">
          <TriangleAlert aria-hidden className="size-3.5" />
          {t("keys.conflict", { names: rivals.map((rival) => rival.label()).join(", ") })}
        </p>
      )}
    </li>
  );
}

export function KeyList({ shown }: { shown: readonly Shortcut[] }): ReactNode {
  // Default keys follow other settings, such as the key scheme.
  useSettingsStore(({ values }) => values);
  const { i18n } = useTranslation();
  const byLabel = new Intl.Collator(i18n.language, { numeric: true });
  return (
    <ul>
      {shown
        .toSorted((a, b) => byLabel.compare(a.label(), b.label()))
        .map((shortcut) => (
          <KeyRow key={shortcut.id} shortcut={shortcut} />
        ))}
    </ul>
  );
}
