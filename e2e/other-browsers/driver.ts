/** The little that the check needs of a browser. Playwright drives only its own builds of these two. */
export interface Driver {
  version: string;
  open(url: string): Promise<void>;
  reload(): Promise<void>;
  evaluate(expression: string): Promise<unknown>;
  click(selector: string): Promise<void>;
  /** Types the text and presses Enter. */
  enter(selector: string, text: string): Promise<void>;
  screenshot(): Promise<Uint8Array>;
  close(): Promise<void>;
}
