import { LOGO_TYPES, MAX_LOGO_BYTES } from "@maid/shared/protocol";
import { HttpError } from "../../http/errors";

/** How a file of each type begins, read as Latin-1. */
const SIGNATURES = new Map([
  ["image/png", /^\x89PNG\r\n/],
  ["image/jpeg", /^\xff\xd8\xff/],
  ["image/webp", /^RIFF.{4}WEBP/s],
  ["image/gif", /^GIF8[79]a/],
  ["image/svg+xml", /<svg[\s>]/],
]);

/** @throws HttpError unless the `data:` URL holds a small image of the type that it names. */
export function decodeLogo(dataUrl: string): { type: string; bytes: Buffer } {
  const [, type = "", base64 = ""] = /^data:([\w/+]+);base64,([\w+/]*=*)$/.exec(dataUrl) ?? [];
  const bytes = Buffer.from(base64, "base64");
  if (!LOGO_TYPES.includes(type) || !SIGNATURES.get(type)?.test(bytes.toString("latin1"))) {
    throw new HttpError(
      400,
      "INVALID_LOGO",
      "The logo must be a PNG, JPEG, WebP, GIF or SVG image.",
    );
  }
  if (bytes.length > MAX_LOGO_BYTES) {
    throw new HttpError(
      413,
      "LOGO_TOO_LARGE",
      `The logo may be ${MAX_LOGO_BYTES / 1024} KB at most.`,
    );
  }
  return { type, bytes };
}
