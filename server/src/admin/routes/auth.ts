import {
  adminCredentialsSchema,
  adminSetupSchema,
  passwordChangeSchema,
  type Admin,
  type AdminState,
  type AuditAction,
} from "@maid/shared/protocol";
import type { FastifyReply } from "fastify";
import { HttpError } from "../../http/errors";
import { checkSetupToken, spendSetupToken } from "../auth/setup-links";
import { DONE, needs, type RouteGroup } from "./route-group";

export const authRoutes: RouteGroup = (app, guard, services) => {
  const { db, admins, signIns, limits, audit, addressOf, now } = services;

  async function enter(reply: FastifyReply, admin: Admin, action: AuditAction): Promise<object> {
    const address = addressOf(reply.request.raw);
    await audit.record({ actor: admin.username, address }, action);
    await guard.giveToken(reply, await signIns.begin(admin.id));
    return { admin, token: guard.csrf.rotate(reply) };
  }

  app.get("/auth/csrf", needs("anyone"), async (request, reply) => ({
    token: guard.csrf.ensure(request, reply),
  }));

  app.get("/auth/state", needs("anyone"), async (request): Promise<AdminState> => {
    const admin = (await guard.identify(request))?.admin ?? null;
    return { admin, needsSetup: !admin && !(await admins.exist()) };
  });

  app.post("/auth/setup", needs("anyone", { body: adminSetupSchema }), async ({ body }, reply) => {
    const { token, username, password } = body;
    // Also before the password is hashed, which a stranger should not be able to make us do.
    await checkSetupToken(db, token, now());
    const admin = await admins.add({ username, password, role: "admin" }, (transaction) =>
      spendSetupToken(transaction, token, now()),
    );
    return enter(reply, admin, "setUp");
  });

  app.post(
    "/auth/login",
    needs("anyone", { body: adminCredentialsSchema }),
    async (request, reply) => {
      const { username, password } = request.body;
      const address = addressOf(request.raw);
      const admin = await admins.byName(username);
      const isRight = await limits.guess(username, address, () =>
        admins.hasPassword(admin, password),
      );
      if (admin && isRight) return enter(reply, admin, "signIn");
      // A name that is no admin's is not kept: it may be a password typed in the wrong field.
      if (admin) await audit.record({ actor: admin.username, address }, "signInFailed");
      throw new HttpError(401, "WRONG_CREDENTIALS", "The username or the password is wrong.");
    },
  );

  app.post("/auth/refresh", needs("viewer"), async (request, reply) => {
    await guard.giveToken(reply, guard.callerOf(request).signIn);
    return DONE;
  });

  app.post("/auth/logout", needs("viewer"), async (request, reply) => {
    await signIns.end(guard.callerOf(request).signIn);
    guard.takeToken(reply);
    await guard.record(request, "signOut");
    return DONE;
  });

  app.post(
    "/auth/password",
    needs("viewer", { body: passwordChangeSchema }),
    async (request, reply) => {
      const { admin } = guard.callerOf(request);
      const { currentPassword, newPassword } = request.body;
      const isRight = (): Promise<boolean> => admins.hasPassword(admin, currentPassword);
      if (!(await limits.guess(admin.username, addressOf(request.raw), isRight))) {
        throw new HttpError(403, "WRONG_PASSWORD", "The current password is wrong.");
      }
      await admins.setPassword(admin.id, newPassword);
      await guard.giveToken(reply, await signIns.begin(admin.id));
      await guard.record(request, "adminPassword", admin.username);
      return DONE;
    },
  );
};
