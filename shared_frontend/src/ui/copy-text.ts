/** Tells whether it worked. Over plain HTTP there is no clipboard API, so it has a second way. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const supply = (event: ClipboardEvent): void => {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
      event.stopImmediatePropagation();
    };
    document.addEventListener("copy", supply, true);
    const copied = document.execCommand("copy");
    document.removeEventListener("copy", supply, true);
    return copied;
  }
}
