export const SEND = "send:commands";

/** Each short event, with the package or family that it stands for. */
const EVENTS = new Map([
  ["vitals", "Char.Vitals"],
  ["room", "Room.Info"],
  ["inventory", "Char.Items"],
  ["chat", "Comm.Channel.Text"],
  ["quests", "Quest"],
]);

/** The families that each short permission opens. */
const READS = new Map([
  ["read:vitals", ["Char.Vitals", "Char.Status", "Char.Info"]],
  ["read:room", ["Room"]],
  ["read:inventory", ["Char.Items"]],
  ["read:chat", ["Comm"]],
  ["read:quests", ["Quest"]],
]);

export const NAMED_PERMISSIONS = new Set([...READS.keys(), "read:text", SEND]);

export function isWithin(name: string, family: string): boolean {
  return `${name}.`.toLowerCase().startsWith(`${family}.`.toLowerCase());
}

/** The package or family in `gmcp:NAME` or `gmcp:NAME.*`, after a prefix. */
export function familyAfter(prefix: string, text: string): string | undefined {
  return text.startsWith(`${prefix}gmcp:`)
    ? text.slice(prefix.length + 5).replace(/\.\*$/, "")
    : undefined;
}

/** The package or family that an event delivers. Undefined for `text`, and for no event at all. */
export function familyOf(event: string): string | undefined {
  return EVENTS.get(event) ?? familyAfter("", event);
}

export function maySubscribe(permissions: readonly string[], event: string): boolean {
  if (event === "text") return permissions.includes("read:text");
  const wanted = familyOf(event);
  const opened = permissions.flatMap(
    (permission) => READS.get(permission) ?? familyAfter("read:", permission) ?? [],
  );
  return wanted !== undefined && opened.some((family) => isWithin(wanted, family));
}
