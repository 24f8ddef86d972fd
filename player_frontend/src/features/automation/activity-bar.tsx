import { Button, type Icon } from "@maid/shared/ui";
import { CircleDot, CirclePause, Footprints } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { isTouchScreen } from "../../lib/viewport";
import { focusInput } from "../../registry/input";
import { runShortcut } from "../../registry/shortcuts";
import { useActivity } from "./engine/activity";

interface StripProps {
  icon: Icon;
  text: string;
  button: string;
  shortcut: string;
}

function Strip({ icon: Glyph, text, button, shortcut }: StripProps): ReactNode {
  const press = (): void => {
    runShortcut(shortcut);
    // The button goes away with its strip.
    if (!isTouchScreen()) focusInput();
  };
  return (
    <div className="bg-raised pointer-events-auto flex items-center gap-2 rounded-lg border py-1 pr-1 pl-2.5 text-xs shadow-lg">
      <Glyph aria-hidden className="text-warning" />
      {text}
      <Button size="small" onClick={press} onMouseDown={(event) => event.preventDefault()}>
        {button}
      </Button>
    </div>
  );
}

/** Says what automation is doing that the player would not otherwise see, and offers to end it. */
export function ActivityBar(): ReactNode {
  const { t } = useTranslation("automation");
  const { paused, running, recording } = useActivity();
  return (
    <div className="pointer-events-none absolute top-2 right-4 z-10 flex max-w-[calc(100%-1.5rem)] flex-col items-end gap-1">
      {running && (
        <Strip
          icon={Footprints}
          text={t("activity.running")}
          button={t("activity.stop")}
          shortcut="stop"
        />
      )}
      {recording && (
        <Strip
          icon={CircleDot}
          text={t("activity.recording", { count: recording.commands.length })}
          button={t("activity.finish")}
          shortcut="automation.record"
        />
      )}
      {paused && (
        <Strip
          icon={CirclePause}
          text={t("activity.paused")}
          button={t("activity.resume")}
          shortcut="automation.resume"
        />
      )}
    </div>
  );
}
