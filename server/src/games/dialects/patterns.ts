import type { RE2JS } from "re2js";
import { asNumber } from "./fields";
import type { ChatMessage } from "./model";
import { FIGURES, type Figures } from "./readers/vitals";

/** The operator's patterns. Players write much of what they run on, so they take linear time. */
export interface Patterns {
  prompts: readonly RE2JS[];
  chat: readonly ChatPattern[];
}

export interface ChatPattern {
  pattern: RE2JS;
  /** For a pattern with no group of that name. */
  channel?: string;
}

export const CHAT_GROUPS = ["channel", "sender", "recipient", "text"];

/** Even linear time adds up over a line of 64 KiB, and no prompt or remark is that long. */
const MAX_MATCHED_LENGTH = 2000;

/** ROM's `<20hp 100m 100mv>` and tbaMUD's `24H 100M 83V (news) >`. Neither can backtrack far. */
const STOCK_PROMPTS = [
  /^<(?<hp>-?\d{1,9})(?:\/(?<maxHp>\d{1,9}))?hp (?<mp>-?\d{1,9})(?:\/(?<maxMp>\d{1,9}))?m (?<sp>-?\d{1,9})(?:\/(?<maxSp>\d{1,9}))?mv>/i,
  /^(?<hp>-?\d{1,9})H (?<mp>-?\d{1,9})M (?<sp>-?\d{1,9})V [^>]{0,60}>/,
];

type Groups = Partial<Record<string, string>>;

function groupsOf(pattern: RE2JS, line: string): Groups | undefined {
  if (line.length > MAX_MATCHED_LENGTH || !pattern.test(line)) return undefined;
  const matcher = pattern.matcher(line);
  if (!matcher.find()) return undefined;
  const names = Object.keys(pattern.namedGroups());
  return Object.fromEntries(names.map((name) => [name, matcher.group(name) ?? undefined]));
}

function toFigures(groups: Groups): Figures {
  const figures: Figures = {};
  for (const figure of FIGURES) {
    const value = asNumber(groups[figure]);
    if (value !== undefined) figures[figure] = value;
  }
  return figures;
}

/** The figures of every pattern that matches, as a prompt's parts may each have their own. */
export function matchPrompt(line: string, patterns: readonly RE2JS[]): Figures | undefined {
  let figures: Figures | undefined;
  for (const pattern of patterns) {
    const groups = groupsOf(pattern, line);
    if (groups) figures = { ...figures, ...toFigures(groups) };
  }
  return figures;
}

export function matchStockPrompt(line: string): Figures | undefined {
  for (const pattern of STOCK_PROMPTS) {
    const groups = pattern.exec(line)?.groups;
    if (groups) return toFigures(groups);
  }
  return undefined;
}

export function matchChat(line: string, patterns: readonly ChatPattern[]): ChatMessage | undefined {
  for (const { pattern, channel } of patterns) {
    const groups = groupsOf(pattern, line);
    if (!groups) continue;
    const { sender, recipient, text = line } = groups;
    return {
      channel: (groups.channel ?? channel ?? "chat").toLowerCase(),
      sender,
      recipient,
      text,
    };
  }
  return undefined;
}
