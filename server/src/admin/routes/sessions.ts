import {
  adminSearchSchema,
  adminSessionsResponseSchema,
  kickSchema,
  noticeSchema,
} from "@maid/shared/protocol";
import * as z from "zod/mini";
import { HttpError } from "../../http/errors";
import { isInRange } from "../../addresses";
import type { SessionSummary } from "../../sessions/directory";
import { fold } from "../search";
import { DONE, needs, params, type RouteGroup } from "./route-group";

function matches(session: SessionSummary, words: string): boolean {
  const { id, characterName, username, address, client, node } = session;
  const text = fold([characterName, username, address, client, node].join("\n"));
  return text.includes(fold(words)) || id === words || isInRange(address, words);
}

/** Each action is recorded first, so that on a full disk it fails whole, and is never unrecorded. */
export const sessionRoutes: RouteGroup = (app, guard, { directory }) => {
  async function find(sessionId: string): Promise<SessionSummary> {
    const [session] = await directory.list({ sessionId });
    if (!session) throw new HttpError(404, "NO_SUCH_SESSION", "That session has ended.");
    return session;
  }
  const nameOf = (session: SessionSummary): string =>
    `${session.characterName} (${session.username})`;

  // The answer's schema lets no field through but those that it names.
  const listing = {
    querystring: adminSearchSchema,
    response: { 200: adminSessionsResponseSchema },
  };
  app.get("/api/sessions", needs("viewer", listing), async ({ query }) => {
    const { q, offset, limit = Infinity } = query;
    const found = (await directory.list())
      .filter((session) => matches(session, q))
      .sort((one, other) => other.startedAt - one.startedAt);
    return { sessions: found.slice(offset, offset + limit), total: found.length };
  });

  app.delete(
    "/api/sessions/:id",
    needs("moderator", { params, body: z.nullish(kickSchema) }),
    async (request) => {
      const session = await find(request.params.id);
      const reason = request.body?.reason;
      const text = `An admin has disconnected you${reason ? `: ${reason}` : "."}`;
      await guard.record(request, "kick", nameOf(session), reason);
      await directory.end({ sessionId: session.id }, { cause: "kicked", text });
      return DONE;
    },
  );

  app.post(
    "/api/sessions/:id/message",
    needs("moderator", { params, body: noticeSchema }),
    async (request) => {
      const session = await find(request.params.id);
      const { text } = request.body;
      await guard.record(request, "message", nameOf(session), text);
      await directory.notify({ sessionId: session.id }, `An admin tells you: ${text}`, "warning");
      return DONE;
    },
  );

  app.post("/api/broadcast", needs("moderator", { body: noticeSchema }), async (request) => {
    await guard.record(request, "broadcast", "", request.body.text);
    const delivered = await directory.notify({}, request.body.text, "info");
    return { delivered };
  });
};
