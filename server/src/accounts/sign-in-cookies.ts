import { fastifyCookie } from "@fastify/cookie";
import type { FastifyReply } from "fastify";
import { API_BASE } from "../http/api";
import type { Visitor } from "./entrance";
import { lifetimeOf } from "./sign-ins";
import type { Stamp, StampKind, Tokens } from "./tokens";

const COOKIES = {
  access: { name: "maid_access", path: `${API_BASE}/` },
  socket: { name: "maid_ws", path: "/ws/" },
  refresh: { name: "maid_refresh", path: `${API_BASE}/auth/refresh` },
  // The refresh token's path hides it from signing out, which must work after a long sleep too.
  hint: { name: "maid_sign_in", path: `${API_BASE}/auth/` },
};

const PRIVATE = { httpOnly: true, sameSite: "strict" } as const;

export class SignInCookies {
  constructor(
    private readonly tokens: Tokens,
    private readonly secure: boolean,
  ) {}

  async set(reply: FastifyReply, { user, signIn }: Visitor): Promise<void> {
    const { tokens, secure } = this;
    const put = (kind: keyof typeof COOKIES, value: string, seconds: number): void => {
      const { name, path } = COOKIES[kind];
      const maxAge = signIn.remembered ? seconds : undefined;
      reply.setCookie(name, value, { ...PRIVATE, path, secure, maxAge });
    };
    const access = await tokens.signAccess(user.id, signIn.id);
    put("access", access, tokens.accessSeconds);
    put("socket", access, tokens.accessSeconds);
    put("refresh", tokens.signStamp("refresh", signIn), lifetimeOf(user) / 1000);
    put("hint", tokens.signStamp("hint", signIn), lifetimeOf(user) / 1000);
  }

  clear(reply: FastifyReply): void {
    for (const { name, path } of Object.values(COOKIES)) {
      reply.clearCookie(name, { ...PRIVATE, path, secure: this.secure });
    }
  }

  /** The id of the sign-in that a valid access token in this Cookie header names. */
  readAccess(header: string | undefined): Promise<string | undefined> {
    const cookies = fastifyCookie.parse(header ?? "");
    return this.tokens.readAccess(cookies[COOKIES.access.name] ?? cookies[COOKIES.socket.name]);
  }

  readStamp(kind: StampKind, header: string | undefined): Stamp | undefined {
    return this.tokens.readStamp(kind, fastifyCookie.parse(header ?? "")[COOKIES[kind].name]);
  }
}
