import { toPlainLine } from "@maid/shared/protocol";
import clsx from "clsx";
import { CircleDot, Skull, Sparkles } from "lucide-react";
import { useEffect, useReducer, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { keyed } from "../../components/keyed";
import { secondsLeft, useCharacterStore, type ActiveEffect } from "../../stores/character-store";

const KINDS = {
  helpful: { Glyph: Sparkles, colour: "text-success" },
  harmful: { Glyph: Skull, colour: "text-danger" },
  neutral: { Glyph: CircleDot, colour: "text-muted" },
};

function kindOf({ positive }: ActiveEffect): keyof typeof KINDS {
  if (positive === undefined) return "neutral";
  return positive ? "helpful" : "harmful";
}

function clockText(seconds: number): string {
  const twoDigits = (part: number): string => String(part % 60).padStart(2, "0");
  const minutes = Math.floor(seconds / 60);
  const start = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${twoDigits(minutes)}`;
  return `${start}:${twoDigits(seconds)}`;
}

function EffectChip({ effect }: { effect: ActiveEffect }): ReactNode {
  const { t } = useTranslation("character");
  const kind = kindOf(effect);
  const { Glyph, colour } = KINDS[kind];
  const left = secondsLeft(effect, Date.now());
  const { stacks = 1 } = effect;
  return (
    <li className="bg-raised flex max-w-full items-center gap-1 rounded-full border px-2 py-px">
      <Glyph role="img" aria-label={t(`effect.${kind}`)} className={clsx("size-3", colour)} />
      <span className="truncate">{toPlainLine(effect.name)}</span>
      {stacks > 1 && <span className="font-semibold">{t("stacks", { stacks })}</span>}
      {left !== undefined && <span className="text-soft tabular-nums">{clockText(left)}</span>}
    </li>
  );
}

export function Effects(): ReactNode {
  const { t } = useTranslation("character");
  const effects = useCharacterStore((state) => state.effects);
  const [, tick] = useReducer((count: number) => count + 1, 0);

  useEffect(() => {
    if (!effects?.some(({ endsAt }) => endsAt !== undefined)) return;
    const timer = setInterval(tick, 1000);
    return () => clearInterval(timer);
  }, [effects]);

  if (!effects) return null;
  if (effects.length === 0) return <p className="text-muted text-xs leading-5">{t("noEffects")}</p>;
  return (
    <div
      role="group"
      aria-label={t("effects")}
      tabIndex={0}
      className="touch:max-h-none max-h-17 overflow-y-auto"
    >
      <ul className="flex flex-wrap gap-1 text-xs">
        {keyed(effects).map(([key, effect]) => (
          <EffectChip key={key} effect={effect} />
        ))}
      </ul>
    </div>
  );
}
