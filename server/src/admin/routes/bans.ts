import { newBanSchema, type Ban, type NewBan } from "@maid/shared/protocol";
import { HttpError } from "../../http/errors";
import { formatRange, parseRange } from "../../addresses";
import { banNotice, formatUtc } from "../bans/ban-list";
import { DONE, needs, params, type RouteGroup } from "./route-group";

function rangeIn(text: string): string {
  const range = parseRange(text);
  if (!range) {
    const message = `"${text}" is no address or range. Write one like 203.0.113.7 or 203.0.113.0/24.`;
    throw new HttpError(400, "INVALID_RANGE", message);
  }
  if (range[1] === 0) {
    const message = "That range holds every address. To keep everyone out, use maintenance.";
    throw new HttpError(400, "RANGE_TOO_WIDE", message);
  }
  return formatRange(range);
}

export const banRoutes: RouteGroup = (app, guard, { accounts, bans, directory }) => {
  async function resolve({ kind, target }: NewBan): Promise<Pick<Ban, "target" | "label">> {
    if (kind === "address") {
      const range = rangeIn(target);
      return { target: range, label: range };
    }
    const user = await accounts.users.byName(target);
    if (!user) throw new HttpError(404, "NO_SUCH_ACCOUNT", `There is no account "${target}".`);
    return { target: user.id, label: user.username };
  }

  app.get("/api/bans", needs("viewer"), async () => ({ bans: await bans.list() }));

  app.post("/api/bans", needs("moderator", { body: newBanSchema }), async (request, reply) => {
    const { kind, reason, minutes } = request.body;
    const createdBy = guard.callerOf(request).admin.username;
    // The ban is stored first, so that no one whose session ends can start another.
    const ban = await bans.add(
      { kind, reason, createdBy, ...(await resolve(request.body)) },
      minutes,
    );
    const until = ban.expiresAt === null ? "" : ` (until ${formatUtc(ban.expiresAt)})`;
    await guard.record(request, "ban", ban.label, reason + until);
    const filter = kind === "account" ? { userId: ban.target } : { addressRange: ban.target };
    const ended = await directory.end(filter, { cause: "banned", text: banNotice(ban) });
    return reply.code(201).send({ ban, ended });
  });

  app.delete("/api/bans/:id", needs("moderator", { params }), async (request) => {
    const ban = await bans.lift(request.params.id);
    if (!ban) throw new HttpError(404, "NO_SUCH_BAN", "That ban has ended already.");
    await guard.record(request, "unban", ban.label);
    return DONE;
  });
};
