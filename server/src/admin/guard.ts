import { roleAllows, type Admin, type AdminRole, type AuditAction } from "@maid/shared/protocol";
import type { FastifyReply, FastifyRequest } from "fastify";
import { Csrf } from "../http/csrf";
import { HttpError } from "../http/errors";
import { originCheck } from "../http/origin";
import { TOKEN_SECONDS, type SignIn } from "./auth/sign-ins";
import type { AdminServices } from "./services";

declare module "fastify" {
  interface FastifyContextConfig {
    /** The least role that may use a route of the console. Without it, no one may. */
    role?: AdminRole | "anyone";
  }
}

export interface Caller {
  admin: Admin;
  signIn: SignIn;
}

const TOKEN_COOKIE = "maid_admin";
const COOKIE_PATH = "/admin/";

/** Who may do what in the console, and the cookies that say who is asking. */
export class Guard {
  readonly csrf: Csrf;
  private readonly cookie;
  private readonly isOwnOrigin;
  private readonly callers = new WeakMap<FastifyRequest, Caller>();

  /** @param address Where admins open the console, and the flag that sets it. */
  constructor(
    private readonly services: AdminServices,
    private readonly address: { url: string | undefined; flag: string },
  ) {
    const secure = address.url?.startsWith("https:") ?? false;
    this.cookie = { path: COOKIE_PATH, secure, httpOnly: true, sameSite: "strict" } as const;
    this.csrf = new Csrf({ name: "maid_admin_csrf", path: COOKIE_PATH, secure });
    this.isOwnOrigin = originCheck(address.url);
  }

  /** Runs before the body is read, so a stranger learns nothing from its validation. */
  async admit(request: FastifyRequest): Promise<void> {
    const { role } = request.routeOptions.config;
    if (role !== "anyone") {
      const caller = await this.identify(request);
      if (!caller) throw new HttpError(401, "NOT_SIGNED_IN", "Sign in to the admin console.");
      if (!role || !roleAllows(caller.admin.role, role)) {
        throw new HttpError(403, "ROLE_TOO_LOW", `This needs the ${role} role.`);
      }
      this.callers.set(request, caller);
    }
    this.checkOrigin(request);
    this.csrf.check(request);
  }

  async identify(request: FastifyRequest): Promise<Caller | undefined> {
    const signIn = await this.services.signIns.find(request.cookies[TOKEN_COOKIE] ?? "");
    const admin = signIn && (await this.services.admins.byId(signIn.adminId));
    return admin && signIn && { admin, signIn };
  }

  callerOf(request: FastifyRequest): Caller {
    const caller = this.callers.get(request);
    if (!caller) throw new Error("A route that is open to anyone has no caller.");
    return caller;
  }

  /** Writes what the caller has just done to the audit log. */
  record(
    request: FastifyRequest,
    action: AuditAction,
    target?: string,
    detail?: string,
  ): Promise<void> {
    const actor = this.callerOf(request).admin.username;
    const address = this.services.addressOf(request.raw);
    return this.services.audit.record({ actor, address }, action, target, detail);
  }

  async giveToken(reply: FastifyReply, signIn: SignIn): Promise<void> {
    const token = await this.services.signIns.tokenFor(signIn);
    reply.setCookie(TOKEN_COOKIE, token, { ...this.cookie, maxAge: TOKEN_SECONDS });
  }

  takeToken(reply: FastifyReply): void {
    reply.clearCookie(TOKEN_COOKIE, this.cookie);
  }

  /** A browser names its page's origin in each change. A script names none, and has no cookie to lend. */
  private checkOrigin({ method, headers, raw }: FastifyRequest): void {
    if (method === "GET" || method === "HEAD") return;
    if (headers.origin === undefined || this.isOwnOrigin(raw)) return;
    const { url, flag } = this.address;
    const cure = url ? `Open it at ${url}/admin/` : `If that is its address, set ${flag} to it.`;
    const message = `The console takes no changes from ${headers.origin}. ${cure}`;
    throw new HttpError(403, "ADMIN_ORIGIN", message);
  }
}
