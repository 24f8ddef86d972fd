import type { Branding } from "@maid/shared/protocol";
import { SafeHTML } from "@maid/shared/safe-html";
import { blackOrWhiteOn, parseHex, readableOn, readToken, toHex } from "@maid/shared/theme";
import { buttonClass } from "@maid/shared/ui";
import type { CSSProperties, ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Section } from "../../components/page";
import { usePreferences } from "../../lib/preferences";
import { useConsole } from "../../lib/queries";

const READABLE_CONTRAST = 4.5;

/** The accent as a player would get it in this theme: moved as far as it takes to be readable. */
function accentTokens(accent: string | null): CSSProperties | undefined {
  const wanted = parseHex(accent ?? "");
  const background = parseHex(readToken("--color-raised"));
  if (!wanted || !background) return undefined;
  const readable = readableOn(wanted, background, READABLE_CONTRAST);
  const tokens = {
    "--color-accent": toHex(readable),
    "--color-on-accent": toHex(blackOrWhiteOn(readable)),
  };
  return tokens as CSSProperties;
}

export function Preview({ branding }: { branding: Branding }): ReactNode {
  const { t } = useTranslation();
  const { status } = useConsole();
  // The tokens are read from the page, so a change of theme must draw this again.
  usePreferences((preferences) => preferences.theme);
  const { name, logo, accent, welcome } = branding;
  return (
    <Section title={t("appearance.preview")}>
      <div
        style={accentTokens(accent)}
        className="bg-page flex flex-col gap-4 rounded-lg border p-6 wrap-anywhere"
      >
        {logo && (
          <img src={logo} alt={t("appearance.logo")} className="mx-auto h-20 object-contain" />
        )}
        <p className="text-center text-2xl font-semibold">{name?.trim() || status.ownName}</p>
        {welcome && <SafeHTML html={welcome} className="text-soft" />}
        <span aria-hidden className={buttonClass({ variant: "primary", size: "large" })}>
          {t("appearance.play")}
        </span>
      </div>
    </Section>
  );
}
