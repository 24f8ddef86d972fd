import { Button, Checkbox, TextArea } from "@maid/shared/ui";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Colour } from "../../../lib/sgr";
import { notificationPermission } from "../../../stores/notify";
import { playTone, TONES } from "../../../stores/sound";
import type { Action, ActionOf } from "../rules/schema";
import { Choice, CodeField, VERBATIM } from "./fields";

interface Props<Edited extends Action> {
  action: Edited;
  fault: string | undefined;
  onChange(action: Action): void;
}

const COLOURS = ["black", "red", "green", "yellow", "blue", "magenta", "cyan", "white"];
const PALETTE = Array.from({ length: 16 }, (_, index) => index);
const LAYERS = ["fg", "bg"] as const;
const LOOKS = ["bold", "underline", "wholeLine"] as const;

function HighlightFields({ action, onChange }: Props<ActionOf<"highlight">>): ReactNode {
  const { t } = useTranslation("automation");
  const nameOf = (colour: Colour | undefined): string => {
    if (colour === undefined) return t("colours.none");
    if (typeof colour === "string" || colour > 15) return String(colour);
    const name = t(`colours.${COLOURS[colour % 8]}`);
    return colour < 8 ? name : t("colours.bright", { name });
  };
  return (
    <>
      <div className="grid grid-cols-2 gap-3">
        {LAYERS.map((layer) => (
          <Choice
            key={layer}
            label={t(`form.${layer}`)}
            value={action[layer]}
            // An import may have brought a colour that is not one of the sixteen.
            values={[...new Set([undefined, ...PALETTE, action[layer]])]}
            labelOf={nameOf}
            onChange={(colour) => onChange({ ...action, [layer]: colour })}
          />
        ))}
      </div>
      <div className="flex flex-wrap gap-x-6">
        {LOOKS.map((look) => (
          <Checkbox
            key={look}
            label={t(`form.${look}`)}
            checked={action[look] ?? false}
            onChange={({ target }) => onChange({ ...action, [look]: target.checked })}
          />
        ))}
      </div>
    </>
  );
}

export function ActionFields({ action, fault, onChange }: Props<Action>): ReactNode {
  const { t } = useTranslation("automation");
  switch (action.type) {
    case "gag":
      return null;
    case "highlight":
      return <HighlightFields {...{ action, fault, onChange }} />;
    case "send":
      return (
        <>
          <TextArea
            {...VERBATIM}
            data-code
            label={t("form.commands")}
            hint={t("form.commandsHint")}
            rows={Math.min(8, Math.max(2, action.text.split("\n").length))}
            value={action.text}
            onChange={({ target }) => onChange({ ...action, text: target.value })}
          />
          <Checkbox
            label={t("form.raw")}
            checked={action.raw ?? false}
            onChange={({ target }) => onChange({ ...action, raw: target.checked })}
          />
        </>
      );
    case "copy":
      return (
        <CodeField
          label={t("form.tab")}
          error={fault}
          value={action.tab}
          onChange={(tab) => onChange({ ...action, tab })}
        />
      );
    case "sound":
      return (
        <div className="flex items-end gap-2">
          <Choice
            className="flex-1"
            label={t("form.tone")}
            value={action.tone}
            values={TONES}
            labelOf={(tone) => t(`tones.${tone}`)}
            onChange={(tone) => onChange({ ...action, tone })}
          />
          <Button onClick={() => playTone(action.tone)}>{t("form.listen")}</Button>
        </div>
      );
    case "set":
      return (
        <div className="grid gap-3 sm:grid-cols-2">
          <CodeField
            label={t("kinds.variable")}
            error={fault}
            value={action.name}
            onChange={(name) => onChange({ ...action, name })}
          />
          <CodeField
            label={t("form.value")}
            value={action.text}
            onChange={(text) => onChange({ ...action, text })}
          />
        </div>
      );
    default: {
      const blocked = action.type === "notify" && notificationPermission() !== "granted";
      return (
        <CodeField
          label={t(`form.${action.type}Text`)}
          hint={blocked ? t("form.notifyBlocked") : undefined}
          error={fault}
          value={action.text}
          onChange={(text) => onChange({ ...action, text })}
        />
      );
    }
  }
}
