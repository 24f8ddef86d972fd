import i18next from "i18next";

/** The browser's own regional form, when it is of the language chosen. */
function locale(): string {
  return navigator.languages.find((tag) => tag.startsWith(i18next.language)) ?? i18next.language;
}

export function formatDate(time: number): string {
  return new Date(time).toLocaleString(locale(), { dateStyle: "medium", timeStyle: "short" });
}

export function formatTime(time: number): string {
  return new Date(time).toLocaleTimeString(locale(), { timeStyle: "short" });
}

export function formatNumber(value: number): string {
  return value.toLocaleString(locale(), { maximumFractionDigits: value < 10 ? 1 : 0 });
}

export function formatUnit(value: number, unit: string, unitDisplay: "short" | "long"): string {
  const maximumFractionDigits = value < 10 ? 1 : 0;
  const options = { style: "unit", unit, unitDisplay, maximumFractionDigits } as const;
  return value.toLocaleString(locale(), options);
}

export function formatMegabytes(bytes: number): string {
  return formatUnit(bytes / 1e6, "megabyte", "short");
}

export function formatMilliseconds(ms: number): string {
  return formatUnit(ms, "millisecond", "short");
}

const UNITS = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
] as const;

/** In the largest unit that fits, such as "5 minutes". */
export function formatDuration(seconds: number): string {
  const [unit, size] = UNITS.find(([, length]) => seconds >= length) ?? ["second", 1];
  return formatUnit(Math.round(seconds / size), unit, "long");
}
