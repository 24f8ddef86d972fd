/** The whole file cannot be imported. */
export class ImportError extends Error {
  constructor(
    readonly reason:
      | "tooBig"
      | "empty"
      | "unreadable"
      | "unknown"
      | "zip"
      | "xml"
      | "unclosed"
      | "unopened"
      | "comment",
    readonly where: { line?: number; detail?: string; file?: string } = {},
  ) {
    super(reason);
  }
}

export type SkipReason =
  | "script"
  | "command"
  | "syntax"
  | "incomplete"
  | "pattern"
  | "key"
  | "multiline"
  | "colour"
  | "chain"
  | "once"
  | "schedule"
  | "target"
  | "nothing"
  | "variable"
  | "password"
  | "setting"
  | "loose"
  | "include";

/** One item cannot be imported. */
export class Skip extends Error {
  constructor(
    readonly reason: SkipReason,
    readonly detail = "",
  ) {
    super(reason);
  }
}
