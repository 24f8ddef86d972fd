import { Button, download } from "@maid/shared/ui";
import { ArrowLeft, Download } from "lucide-react";
import { useMemo, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { LineReader } from "../../components/line-reader/line-reader";
import type { ReadableLine } from "../../components/line-reader/reader-line";
import { useAppearanceStore } from "../../stores/appearance-store";
import { showTimestamps } from "../../stores/preferences";
import { getSetting } from "../../stores/settings-store";
import { logAsHtml, logAsText } from "./export-log";
import type { Log } from "./log-database";

const PART_LINES = 10_000;

const FORMATS = [
  { extension: "txt", type: "text/plain;charset=utf-8", write: logAsText },
  { extension: "html", type: "text/html;charset=utf-8", write: logAsHtml },
];

interface LogViewerProps {
  log: Log;
  title: string;
  lines: readonly ReadableLine[];
  onBack: () => void;
}

export function LogViewer({ log, title, lines, onBack }: LogViewerProps): ReactNode {
  const { t } = useTranslation("logs");
  const total = Math.max(1, Math.ceil(lines.length / PART_LINES));
  const [part, setPart] = useState(total - 1);
  const shown = useMemo(
    () => lines.slice(part * PART_LINES, (part + 1) * PART_LINES),
    [lines, part],
  );

  const save = ({ extension, type, write }: (typeof FORMATS)[number]): void => {
    const { palette } = useAppearanceStore.getState();
    const content = write(lines, { title, palette, timestamps: getSetting(showTimestamps) });
    const name = log.character.replace(/[^\p{L}\p{N}]+/gu, "-");
    download(`${name}-${log.day}.${extension}`, content, type);
  };

  return (
    <>
      <div className="flex flex-wrap items-center gap-2 border-b px-3 py-2">
        <Button size="small" variant="ghost" className="mr-auto" onClick={onBack}>
          <ArrowLeft aria-hidden />
          {t("back")}
        </Button>
        {total > 1 && (
          <select
            aria-label={t("part")}
            className="control w-auto"
            value={part}
            onChange={(event) => setPart(Number(event.target.value))}
          >
            {Array.from({ length: total }, (_, index) => (
              <option key={index} value={index}>
                {t("partOf", { place: index + 1, total })}
              </option>
            ))}
          </select>
        )}
        {FORMATS.map((format) => (
          <Button key={format.extension} size="small" onClick={() => save(format)}>
            <Download aria-hidden />
            {t(`export.${format.extension}`)}
          </Button>
        ))}
      </div>
      <LineReader label={title} lines={shown} />
    </>
  );
}
