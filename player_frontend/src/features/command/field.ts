/**
 * The input element's text. React does not control it, since React would copy a password into the
 * `value` attribute, and could disturb an IME in mid-word.
 */
export class Field {
  private element: HTMLInputElement | undefined;
  /** The text while there is no element, as when a new layout mounts another. */
  private detached = "";

  readonly attach = (element: HTMLInputElement | null): void => {
    this.detached = this.value;
    this.element = element ?? undefined;
    this.write(this.detached);
  };

  get value(): string {
    return this.element?.value ?? this.detached;
  }

  /** The text before the selection, and after it. */
  read(): [before: string, after: string] {
    const { value, element } = this;
    return [
      value.slice(0, element?.selectionStart ?? value.length),
      value.slice(element?.selectionEnd ?? value.length),
    ];
  }

  /** Replaces the text, and leaves the caret between the two parts. */
  write(before: string, after = ""): void {
    const { element } = this;
    this.detached = element ? "" : before + after;
    if (!element) return;
    element.value = before + after;
    // Safari focuses a field whose selection is set, which would raise the keyboard.
    if (after !== "") element.setSelectionRange(before.length, before.length);
    else element.scrollLeft = element.scrollWidth;
  }

  focus(): void {
    this.element?.focus({ preventScroll: true });
  }
}
