import type { Vitals } from "@maid/shared/protocol";
import { t } from "i18next";
import type { Teardown } from "../../lib/teardown";
import { announce } from "../../stores/announcements";
import { useCharacterStore } from "../../stores/character-store";

const LOW = 0.25;
/** Well above `LOW`, so that health which hovers there does not interrupt speech at every blow. */
const RECOVERED = 0.35;

function healthShare({ hp, maxHp }: Vitals): number {
  return hp === undefined || maxHp === undefined || maxHp <= 0 ? 1 : hp / maxHp;
}

export function isHealthLow(vitals: Vitals): boolean {
  return healthShare(vitals) <= LOW;
}

export function warnOfLowHealth(): Teardown {
  let warned = false;
  const check = ({ vitals }: { vitals: Vitals }): void => {
    if (healthShare(vitals) > RECOVERED) warned = false;
    if (warned || !isHealthLow(vitals)) return;
    warned = true;
    announce(t("character:lowHealthSpoken", { value: vitals.hp, max: vitals.maxHp }), "urgent");
  };
  check(useCharacterStore.getState());
  return useCharacterStore.subscribe(check);
}
