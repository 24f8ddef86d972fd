import type { IncomingMessage } from "node:http";
import type { FastifyRequest } from "fastify";
import type { Csrf } from "../../http/csrf";
import type { SessionDirectory } from "../../sessions/directory";
import type { Database } from "../../storage/database";
import type { Accounts } from "../accounts";
import { notSignedIn, type Entrance, type Visitor } from "../entrance";
import type { SignInCookies } from "../sign-in-cookies";

export interface RouteContext {
  db: Database;
  accounts: Accounts;
  entrance: Entrance;
  cookies: SignInCookies;
  csrf: Csrf;
  directory: SessionDirectory;
  addressOf(request: IncomingMessage): string;
}

const visitors = new WeakMap<IncomingMessage, Visitor>();

export async function findVisitor(
  { entrance, cookies }: RouteContext,
  request: FastifyRequest,
): Promise<Visitor | undefined> {
  return entrance.visitor(await cookies.readAccess(request.headers.cookie));
}

/** The visitor of a browser whose access token may have expired, but which could renew it. */
export async function findSleeper(
  context: RouteContext,
  request: FastifyRequest,
): Promise<Visitor | undefined> {
  const awake = await findVisitor(context, request);
  if (awake) return awake;
  const hint = context.cookies.readStamp("hint", request.headers.cookie);
  const visitor = await context.entrance.visitor(hint?.id);
  return hint && visitor && hint.generation >= visitor.signIn.generation ? visitor : undefined;
}

/** An `onRequest` hook, so that no body is read for one who is not signed in. */
export function requireSignIn(context: RouteContext): (request: FastifyRequest) => Promise<void> {
  return async (request) => {
    const visitor = await findVisitor(context, request);
    if (visitor) visitors.set(request.raw, visitor);
    else throw notSignedIn();
  };
}

/** Who `requireSignIn` let through. */
export function visitorOf(request: FastifyRequest): Visitor {
  const visitor = visitors.get(request.raw);
  if (!visitor) throw notSignedIn();
  return visitor;
}
