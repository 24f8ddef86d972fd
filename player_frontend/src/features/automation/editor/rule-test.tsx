import { useEffect, useId, useRef, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { StyledText } from "../../../components/styled-text";
import { useGameContext } from "../../../registry/game-context";
import { transcript, usePromptStore } from "../../../stores/transcript-store";
import type { Shown } from "../engine/decorate";
import { startWorker } from "../matching/start-worker";
import { Watchdog } from "../matching/watchdog";
import { allGroups, isFor } from "../rules/groups";
import type { PatternRule } from "../rules/schema";
import { currentSyntax } from "../settings";
import { VERBATIM } from "./fields";
import { tryRule, type Trial } from "./trial";

const RECENT_LINES = 500;
/** A pause in typing, so that a screen reader is not told the count for each letter. */
const SETTLE_MS = 250;

function linesFor(rule: PatternRule, sample: string): Shown[] {
  const typed = sample || (rule.match === "word" ? rule.pattern : "");
  if (typed !== "" || rule.kind === "alias") return [{ text: typed, styled: typed }];
  const { prompt } = usePromptStore.getState();
  const recent = transcript.lines(RECENT_LINES).filter(({ kind }) => kind === "game");
  return prompt ? [...recent, prompt] : recent;
}

function useTrial(rule: PatternRule, sample: string): Trial | undefined {
  const { character, game } = useGameContext();
  const [trial, setTrial] = useState<Trial>();
  const watchdog = useRef<Watchdog>(undefined);
  useEffect(() => {
    // A worker of its own, so that a pattern that is half written never holds up the game's text.
    const own = (watchdog.current = new Watchdog(startWorker, () => undefined));
    return () => own.close();
  }, []);
  useEffect(() => {
    let current = true;
    const timer = setTimeout(async () => {
      if (!watchdog.current) return;
      const groups = allGroups().filter((group) => isFor(group, character.id));
      const setting = { groups, syntax: currentSyntax(game.kind), watchdog: watchdog.current };
      const result = await tryRule(rule, linesFor(rule, sample), setting);
      if (current) setTrial(result);
    }, SETTLE_MS);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [rule, sample, character.id, game.kind]);
  return rule.pattern === "" ? undefined : trial;
}

/** Shows what the rule would do to recent output, or to a line that the player makes up. */
export function RuleTest({ rule }: { rule: PatternRule }): ReactNode {
  const { t } = useTranslation("automation");
  const heading = useId();
  const [sample, setSample] = useState("");
  const trial = useTrial(rule, sample);
  const verdict = ({ slow, count }: Trial): string => {
    if (slow) return t("test.slow");
    if (rule.kind === "trigger" && sample === "") return t("test.recent", { count });
    return count > 0 ? t("test.matches") : sample === "" ? "" : t("test.noMatch");
  };

  return (
    <section
      aria-labelledby={heading}
      className="bg-page flex flex-col gap-1.5 rounded-lg border p-2.5"
    >
      <div className="flex flex-wrap items-baseline justify-between gap-x-3">
        <h4 id={heading} className="eyebrow">
          {t("test.title")}
        </h4>
        <p role="status" className={trial?.slow ? "text-danger text-xs" : "text-soft text-xs"}>
          {trial && verdict(trial)}
        </p>
      </div>
      {/* Its height is fixed, so that the fields below hold still while they are typed in. */}
      <div
        role="group"
        aria-label={t("test.results")}
        tabIndex={0}
        className="relative h-16 overflow-y-auto"
      >
        <ul className="font-mono text-xs wrap-anywhere">
          {trial?.rows.toReversed().map(({ styled, gagged, outcome }, index) => (
            <li key={index}>
              <div className={gagged ? "line-clamp-3 line-through" : "line-clamp-3"}>
                <StyledText text={styled} />
              </div>
              {gagged && <span className="sr-only">{t("actions.gag")}</span>}
              {outcome && <div className="text-accent pl-3">{t("test.outcome", { outcome })}</div>}
            </li>
          ))}
        </ul>
      </div>
      <input
        {...VERBATIM}
        data-code
        className="control"
        aria-label={t(`test.${rule.kind}Sample`)}
        placeholder={t(`test.${rule.kind}Sample`)}
        value={sample}
        onChange={({ target }) => setSample(target.value)}
        onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
      />
    </section>
  );
}
