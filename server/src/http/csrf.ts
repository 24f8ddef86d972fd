import { randomBytes } from "node:crypto";
import type { FastifyReply, FastifyRequest } from "fastify";
import { isSameSecret } from "../same-secret";
import { HttpError } from "./errors";

/** A double-submit token: a cookie that only our own pages can read and repeat in a header. */
export class Csrf {
  constructor(private readonly cookie: { name: string; path: string; secure: boolean }) {}

  rotate(reply: FastifyReply): string {
    return this.set(reply, randomBytes(24).toString("base64url"));
  }

  /** Keeps a token that the browser has, since another tab may be about to send it. */
  ensure(request: FastifyRequest, reply: FastifyReply): string {
    const token = request.cookies[this.cookie.name];
    return token && /^[\w-]{32}$/.test(token) ? this.set(reply, token) : this.rotate(reply);
  }

  /** Throws unless the request changes nothing or repeats the token. */
  check(request: FastifyRequest): void {
    if (request.method === "GET" || request.method === "HEAD") return;
    const token = request.cookies[this.cookie.name];
    const header = request.headers["x-csrf-token"];
    if (token && typeof header === "string" && isSameSecret(token, header)) return;
    const message = `The X-CSRF-Token header must equal the ${this.cookie.name} cookie. GET auth/csrf gives it, and signing in replaces it.`;
    throw new HttpError(403, "CSRF", message);
  }

  private set(reply: FastifyReply, token: string): string {
    const { name, path, secure } = this.cookie;
    reply.setCookie(name, token, { path, secure, sameSite: "strict" });
    return token;
  }
}
