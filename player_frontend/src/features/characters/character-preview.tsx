import type { Character, GameResponse } from "@maid/shared/protocol";
import { Button } from "@maid/shared/ui";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { ConfirmDialog } from "../../components/confirm-dialog";
import { apiRequest } from "../../stores/api";
import { checkSignIn } from "../../stores/auth-store";
import { describeCharacter } from "./describe";

const fraction = (value?: number, most?: number): string | undefined =>
  value === undefined || most === undefined ? undefined : `${value} / ${most}`;

export function CharacterPreview({
  game,
  character,
}: {
  game: GameResponse;
  character: Character;
}): ReactNode {
  const { t } = useTranslation("characters");
  const [deleting, setDeleting] = useState(false);
  const { id, name, vitals = {}, location, equipment = [] } = character;
  const hosted = game.kind === "world";
  const facts = Object.entries({
    location,
    health: fraction(vitals.hp, vitals.maxHp),
    mana: fraction(vitals.mp, vitals.maxMp),
    stamina: fraction(vitals.sp, vitals.maxSp),
    experience: fraction(vitals.xp, vitals.xpToLevel),
    equipment: equipment.map((item) => item.name).join(", "),
  }).filter(([, value]) => value);

  const remove = async (): Promise<void> => {
    await apiRequest(`/characters/${encodeURIComponent(id)}`, { method: "DELETE" });
    await checkSignIn();
  };

  return (
    <section aria-label={t("preview")} className="flex flex-col gap-4">
      <div>
        <h2 className="text-xl font-semibold wrap-anywhere">{name}</h2>
        <p className="text-soft">{describeCharacter(game, character)}</p>
      </div>
      {facts.length === 0 ? (
        <p className="text-muted">{t(hosted ? "notArrived" : "slotHint")}</p>
      ) : (
        <dl className="grid grid-cols-[auto_1fr] gap-x-6 gap-y-2">
          {facts.map(([key, value]) => (
            <div key={key} className="contents">
              <dt className="text-muted">{t(`facts.${key}`)}</dt>
              <dd className="tabular-nums">{value}</dd>
            </div>
          ))}
        </dl>
      )}
      <Button variant="ghost" size="small" className="self-end" onClick={() => setDeleting(true)}>
        {t("delete", { name })}
      </Button>
      {deleting && (
        <ConfirmDialog
          title={t("delete", { name })}
          description={t(hosted ? "deleteWarning" : "deleteSlotWarning", { name })}
          confirm={t("shared:delete")}
          action={remove}
          onClose={() => setDeleting(false)}
        />
      )}
    </section>
  );
}
