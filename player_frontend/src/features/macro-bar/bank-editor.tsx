import { Dialog } from "@maid/shared/dialog";
import { Button, IconButton, Select, TextArea, TextField } from "@maid/shared/ui";
import { ArrowUp, Plus, Trash2, X } from "lucide-react";
import { useRef, useState, type ReactNode } from "react";
import { flushSync } from "react-dom";
import { useTranslation } from "react-i18next";
import { useActions } from "../../components/actions";
import { setSetting } from "../../stores/settings-store";
import { firstBanks } from "./banks";
import { savedBanks, type Bank, type MacroButton } from "./settings";
import { useBanks } from "./use-banks";

const MOST_BUTTONS = 12;

function ButtonList({
  buttons,
  onChange,
}: {
  buttons: MacroButton[];
  onChange(buttons: MacroButton[]): void;
}): ReactNode {
  const { t } = useTranslation("macro-bar");
  const list = useRef<HTMLDivElement>(null);
  const changeAndFocus = (changed: MacroButton[], at: number): void => {
    flushSync(() => onChange(changed));
    const row = list.current?.children[Math.min(at, changed.length)];
    (row?.querySelector("input") ?? (row as HTMLElement | undefined))?.focus();
  };
  return (
    <div ref={list} className="flex flex-col gap-2">
      {buttons.map((button, at) => (
        <fieldset key={at} className="flex min-w-0 items-end gap-1 max-[24rem]:flex-wrap">
          <legend className="sr-only">{t("editor.button", { number: at + 1 })}</legend>
          <TextField
            className="w-1/4 min-w-20 self-start max-[24rem]:w-full"
            label={t("editor.label")}
            value={button.label}
            onChange={({ target }) =>
              onChange(buttons.with(at, { ...button, label: target.value }))
            }
          />
          <TextArea
            className="flex-1"
            label={t("editor.commands")}
            rows={button.commands.split("\n").length}
            autoCapitalize="none"
            autoCorrect="off"
            spellCheck={false}
            value={button.commands}
            onChange={({ target }) =>
              onChange(buttons.with(at, { ...button, commands: target.value }))
            }
          />
          <IconButton
            icon={ArrowUp}
            label={t("editor.earlier", { number: at + 1 })}
            disabled={at === 0}
            onClick={() =>
              changeAndFocus(buttons.toSpliced(at, 1).toSpliced(at - 1, 0, button), at - 1)
            }
          />
          <IconButton
            icon={X}
            label={t("editor.removeButton", { number: at + 1 })}
            onClick={() => changeAndFocus(buttons.toSpliced(at, 1), at)}
          />
        </fieldset>
      ))}
      {buttons.length < MOST_BUTTONS && (
        <Button
          className="self-start"
          onClick={() => changeAndFocus([...buttons, { label: "", commands: "" }], buttons.length)}
        >
          <Plus aria-hidden />
          {t("editor.addButton")}
        </Button>
      )}
    </div>
  );
}

export default function BankEditor({ onClose }: { onClose(): void }): ReactNode {
  const { t } = useTranslation("macro-bar");
  const actions = useActions();
  const [banks, setBanks] = useState(useBanks());
  const [chosen, setChosen] = useState(0);
  const at = Math.min(chosen, banks.length - 1);
  const bank = banks[at] ?? { name: "", buttons: [] };
  const change = (part: Partial<Bank>): void => setBanks(banks.with(at, { ...bank, ...part }));
  const nameOf = ({ name }: Pick<Bank, "name">, index: number): string =>
    name.trim() || t("editor.newBank", { number: index + 1 });

  const add = (): void => {
    setBanks([
      ...banks,
      { name: nameOf({ name: "" }, banks.length), buttons: [{ label: "", commands: "" }] },
    ]);
    setChosen(banks.length);
  };
  const save = (): void => {
    const kept = banks.map((each, index) => ({
      name: nameOf(each, index),
      buttons: each.buttons.filter(({ commands }) => commands.trim() !== ""),
    }));
    const untouched = JSON.stringify(kept) === JSON.stringify(firstBanks(actions));
    setSetting(savedBanks, untouched ? null : { version: 1, banks: kept });
    onClose();
  };
  const footer = (
    <>
      <Button variant="ghost" className="mr-auto" onClick={() => setBanks(firstBanks(actions))}>
        {t("editor.reset")}
      </Button>
      <Button onClick={onClose}>{t("shared:cancel")}</Button>
      <Button variant="primary" onClick={save}>
        {t("shared:save")}
      </Button>
    </>
  );

  return (
    <Dialog title={t("title")} size="wide" footer={footer} onClose={onClose}>
      <div className="flex items-end gap-1">
        <Select
          className="flex-1"
          label={t("editor.bank")}
          value={at}
          onChange={({ target }) => setChosen(target.selectedIndex)}
        >
          {banks.map((each, index) => (
            <option key={index} value={index}>
              {nameOf(each, index)}
            </option>
          ))}
        </Select>
        <IconButton icon={Plus} label={t("editor.addBank")} onClick={add} />
        <IconButton
          icon={Trash2}
          label={t("editor.removeBank")}
          busy={banks.length === 1}
          onClick={() => setBanks(banks.toSpliced(at, 1))}
        />
      </div>
      <TextField
        label={t("editor.bankName")}
        value={bank.name}
        onChange={({ target }) => change({ name: target.value })}
      />
      <ButtonList buttons={bank.buttons} onChange={(buttons) => change({ buttons })} />
      <p className="text-muted text-xs">{t("editor.about")}</p>
    </Dialog>
  );
}
