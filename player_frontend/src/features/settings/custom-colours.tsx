import { minimumContrast, parseHex, readToken, toHex } from "@maid/shared/theme";
import { Button, Notice } from "@maid/shared/ui";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useAppearanceStore } from "../../stores/appearance-store";
import { customColours } from "../../stores/preferences";
import { setSetting, useSetting } from "../../stores/settings-store";
import { findPoorContrast, GROUNDS, INKS } from "./poor-contrast";

const colourOf = (token: string): string =>
  toHex(parseHex(readToken(`--color-${token}`)) ?? [0, 0, 0]);

export default function CustomColours(): ReactNode {
  const { t } = useTranslation("settings");
  const { theme } = useAppearanceStore();
  const { [theme]: own, ...others } = useSetting(customColours);
  const least = minimumContrast(theme);
  const poor = findPoorContrast(colourOf, least);

  return (
    <>
      <div className="grid grid-cols-[repeat(auto-fill,minmax(11rem,1fr))] gap-2">
        {[...GROUNDS, ...INKS].map((token) => (
          <label key={token} className="flex items-center gap-2">
            <input
              type="color"
              className="border-edge touch:size-11 size-8 shrink-0 cursor-pointer rounded-md border"
              value={colourOf(token)}
              onChange={(event) =>
                setSetting(customColours, {
                  ...others,
                  [theme]: { ...own, [token]: event.target.value },
                })
              }
            />
            {t(`colours.${token}`)}
          </label>
        ))}
      </div>
      <div role="status">
        {poor.length > 0 && (
          <Notice level="warning">
            {poor.map(({ ink, ground, ratio }) => (
              <p key={ink}>
                {t("colours.poor", {
                  ink: t(`colours.${ink}`),
                  ground: t(`colours.${ground}`),
                  ratio: Math.floor(ratio * 10) / 10,
                  least,
                })}
              </p>
            ))}
          </Notice>
        )}
      </div>
      <Button className="self-start" busy={!own} onClick={() => setSetting(customColours, others)}>
        {t("colours.reset")}
      </Button>
    </>
  );
}
