import { stripSgr } from "@maid/shared/protocol";
import { t } from "i18next";
import { secondsLeft, useCharacterStore } from "../../stores/character-store";
import { useRoomStore } from "../../stores/room-store";
import { usePromptStore } from "../../stores/transcript-store";

/** A game that reports no vitals mostly has them in its prompt. */
export function describeVitals(): string {
  const { hp, maxHp, mp, maxMp, sp, maxSp, xp, xpToLevel, level, coins } =
    useCharacterStore.getState().vitals;
  const figures = {
    hp: [hp, maxHp],
    mp: [mp, maxMp],
    sp: [sp, maxSp],
    level: [level],
    xp: [xp, xpToLevel],
    coins: [coins],
  };
  const parts = Object.entries(figures)
    .filter(([, [value]]) => value !== undefined)
    .map(([key, [value, most]]) =>
      t(most ? "speech-keys:figureOf" : "speech-keys:figure", {
        name: t(`speech-keys:vitals.${key}`),
        value,
        most,
      }),
    );
  return parts.join(" ") || (usePromptStore.getState().prompt?.text ?? t("speech-keys:noVitals"));
}

export function describeRoom(): string {
  const { room, players, npcs, items } = useRoomStore.getState();
  if (!room) return t("speech-keys:noRoom");
  const exits = room.exits?.map(({ direction, locked }) =>
    locked ? t("speech-keys:locked", { direction }) : direction,
  );
  const present = [...players, ...npcs, ...items].map(({ name }) => name);
  const parts = [
    room.name && `${room.name}.`,
    exits &&
      (exits.length > 0
        ? t("speech-keys:exits", { list: exits.join(", ") })
        : t("speech-keys:noExits")),
    present.length > 0 && t("speech-keys:here", { list: present.join(", ") }),
  ];
  return stripSgr(parts.filter(Boolean).join(" "));
}

export function describeEffects(): string {
  const { effects = [] } = useCharacterStore.getState();
  const parts = effects.map((effect) => {
    const count = secondsLeft(effect, Date.now());
    const stacks = (effect.stacks ?? 1) > 1 && t("speech-keys:stacks", { times: effect.stacks });
    const left = count !== undefined && t("speech-keys:secondsLeft", { count });
    return `${[stripSgr(effect.name), stacks, left].filter(Boolean).join(", ")}.`;
  });
  return parts.join(" ") || t("speech-keys:noEffects");
}
