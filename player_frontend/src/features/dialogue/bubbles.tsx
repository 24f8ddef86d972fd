import clsx from "clsx";
import { useEffect, useRef, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { StyledText } from "../../components/styled-text";
import { useDialogueStore } from "../../stores/dialogue-store";

const BUBBLE =
  "max-w-[88%] rounded-2xl border px-3 py-1.5 leading-snug wrap-anywhere whitespace-pre-line";
const SIDES = {
  npc: "bg-raised self-start rounded-bl-sm border-transparent",
  player: "bg-accent/15 border-accent/30 self-end rounded-br-sm",
};
const MARGIN_PX = 4;
const DOT_DELAYS_MS = [0, 200, 400];

/** No live region: the game prints the same words, and they are spoken from the transcript. */
export function Bubbles({ npcId, name }: { npcId: string; name: string }): ReactNode {
  const { t } = useTranslation("dialogue");
  const history = useDialogueStore((state) => state.history);
  const typing = useDialogueStore((state) => state.typing);
  const ref = useRef<HTMLDivElement>(null);

  // In a reversed column the scroll origin is the foot, which so stays in view as the sheet resizes.
  useEffect(() => {
    const view = ref.current;
    if (!view) return;
    view.scrollTop = 0;
    // A speech too long for the sheet is shown from its start.
    const top = view.querySelector("li:last-child")?.getBoundingClientRect().top ?? Infinity;
    view.scrollTop = Math.min(0, top - view.getBoundingClientRect().top - MARGIN_PX);
  }, [history]);

  return (
    <div
      ref={ref}
      role="group"
      aria-label={t("history")}
      tabIndex={0}
      className="flex min-h-14 flex-1 flex-col-reverse overflow-y-auto -outline-offset-2"
    >
      <ol className="flex flex-col gap-2 p-3">
        {history
          .filter((line) => line.npcId === npcId)
          .map(({ id, from, text }) => (
            <li key={id} className={clsx(BUBBLE, SIDES[from], "relative")}>
              <span className="sr-only">{t(`says.${from}`, { name })} </span>
              <StyledText text={text} />
            </li>
          ))}
        {typing && (
          <li className={clsx(BUBBLE, SIDES.npc)}>
            <span role="img" aria-label={t("typing", { name })} className="flex gap-1 py-1.5">
              {DOT_DELAYS_MS.map((delay) => (
                <span
                  key={delay}
                  className="bg-soft size-1.5 animate-pulse rounded-full"
                  style={{ animationDelay: `${delay}ms` }}
                />
              ))}
            </span>
          </li>
        )}
      </ol>
    </div>
  );
}
