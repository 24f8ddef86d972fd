import { memo, useMemo, type ReactNode } from "react";
import type { Finder } from "../../lib/find-text";
import { renderLine, type LineMarks, type ReadableLine, type ReaderLook } from "./reader-line";

const CHUNK_LINES = 100;

interface ChunkProps extends LineMarks {
  lines: readonly ReadableLine[];
  look: ReaderLook;
  /** Laid out only near the viewport. */
  lazy: boolean;
}

const Chunk = memo(function Chunk({ lines, look, lazy, ...marks }: ChunkProps): ReactNode {
  const containIntrinsicBlockSize = `auto ${lines.length * 1.4}em`;
  return (
    <div style={lazy ? { contentVisibility: "auto", containIntrinsicBlockSize } : undefined}>
      {lines.map((line) => renderLine(line, look, marks))}
    </div>
  );
});

function intoChunks(lines: readonly ReadableLine[]): [key: number, lines: ReadableLine[]][] {
  const chunks = new Map<number, ReadableLine[]>();
  for (const line of lines) {
    const key = Math.floor(line.id / CHUNK_LINES);
    if (!chunks.get(key)?.push(line)) chunks.set(key, [line]);
  }
  return [...chunks];
}

interface ReaderTextProps extends Pick<ChunkProps, "lines" | "look" | "cursor"> {
  /** The search for a chunk so many chunks away from the cursor, if that should show its matches. */
  finderAt: (distance: number, lines: readonly ReadableLine[]) => Finder | undefined;
  /** With false, only the chunks around the cursor. */
  whole: boolean;
}

/** All the lines are in the document, for selecting and for screen readers, but few are laid out. */
export function ReaderText({ lines, look, cursor, finderAt, whole }: ReaderTextProps): ReactNode {
  const chunks = useMemo(() => intoChunks(lines), [lines]);
  const cursorKey = Math.floor((cursor?.id ?? 0) / CHUNK_LINES);
  return chunks.map(([key, chunk]) => {
    const distance = Math.abs(key - cursorKey);
    return (
      (whole || distance <= 1) && (
        <Chunk
          key={key}
          lines={chunk}
          look={look}
          lazy={distance > 1}
          cursor={distance === 0 ? cursor : undefined}
          find={finderAt(distance, chunk)}
        />
      )
    );
  });
}
