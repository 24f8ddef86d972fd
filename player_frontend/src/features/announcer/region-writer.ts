/** Longer than the 150 ms for which Chromium gathers changes before it tells a screen reader. */
const GAP_MS = 200;

/**
 * Adds lines to a live region so that they are read in order. Chromium reports elements that were
 * added close together in no particular order, even under one parent, so such lines go in as one text.
 */
export class RegionWriter {
  private readonly waiting: string[] = [];
  private writtenAt = -Infinity;

  /** @param kept A screen reader may drop what it has yet to say of an element that is removed. */
  constructor(
    private readonly region: HTMLElement | null,
    private readonly kept: number,
    private readonly gapMs: number = GAP_MS,
  ) {}

  add(text: string): void {
    if (this.waiting.push(text) > 1) return;
    const wait = this.writtenAt + this.gapMs - performance.now();
    if (wait > 0) setTimeout(this.write, wait);
    else queueMicrotask(this.write);
  }

  private readonly write = (): void => {
    const { region, kept } = this;
    // A new element: changing the text of an old one would cut off what was being read from it.
    const paragraph = document.createElement("p");
    paragraph.textContent = this.waiting.splice(0).join("\n");
    region?.append(paragraph);
    if (region && region.childElementCount > kept) region.firstElementChild?.remove();
    this.writtenAt = performance.now();
  };
}
