/** A fault that the operator can mend. The command line prints its sentence, with no stack. */
export class OperatorError extends Error {}

const SYSTEM_REASONS = new Map([
  ["EACCES", "permission denied"],
  ["EPERM", "permission denied"],
  ["ENOENT", "no such file or folder"],
  ["EISDIR", "it is a folder"],
  ["ENOTDIR", "part of the path is a file"],
  ["EEXIST", "a file is in the way"],
  ["EROFS", "the disk is read-only"],
  ["ENOSPC", "the disk is full"],
  ["ECONNREFUSED", "connection refused"],
  ["ENOTFOUND", "no such host"],
]);

/** The `code` of an error from the system or a database, or "". */
export function codeOf(error: unknown): string {
  return error instanceof Error && "code" in error ? String(error.code) : "";
}

/** A few words on why something failed, to go inside a sentence. */
export function reasonOf(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  return SYSTEM_REASONS.get(codeOf(error)) ?? message;
}
