/** Labels that `TextDecoder` takes. No file's bytes tell which of them it is in, so the player does. */
export const LEGACY_ENCODINGS = ["Latin1", "GBK", "Big5", "CP1251", "KOI8-R", "EUC-KR"] as const;
export type LegacyEncoding = (typeof LEGACY_ENCODINGS)[number];
