import { adminRoleChangeSchema, newAdminSchema, type Admin } from "@maid/shared/protocol";
import type { FastifyRequest } from "fastify";
import { HttpError } from "../../http/errors";
import { generatePassword } from "../generate-password";
import { DONE, needs, params, type RouteGroup } from "./route-group";

export const adminRoutes: RouteGroup = (app, guard, { admins }) => {
  /** Never oneself, so that no one takes the last admin away. */
  async function another(request: FastifyRequest, id: string): Promise<Admin> {
    if (id === guard.callerOf(request).admin.id) {
      throw new HttpError(409, "OWN_ACCOUNT", "Only another admin can do this to your account.");
    }
    const admin = await admins.byId(id);
    if (!admin) throw new HttpError(404, "NO_SUCH_ADMIN", "There is no such admin.");
    return admin;
  }

  app.get("/api/admins", needs("admin"), async () => ({ admins: await admins.list() }));

  app.post("/api/admins", needs("admin", { body: newAdminSchema }), async (request, reply) => {
    const admin = await admins.add(request.body);
    await guard.record(request, "adminAdd", admin.username, admin.role);
    return reply.code(201).send(admin);
  });

  app.patch(
    "/api/admins/:id",
    needs("admin", { params, body: adminRoleChangeSchema }),
    async (request) => {
      const { id, username, role } = await another(request, request.params.id);
      await admins.setRole(id, request.body.role);
      await guard.record(request, "adminRole", username, `${role} → ${request.body.role}`);
      return DONE;
    },
  );

  app.post("/api/admins/:id/password", needs("admin", { params }), async (request) => {
    const { id, username } = await another(request, request.params.id);
    const password = generatePassword();
    await admins.setPassword(id, password);
    await guard.record(request, "adminPassword", username);
    return { password };
  });

  app.delete("/api/admins/:id", needs("admin", { params }), async (request) => {
    const { id, username } = await another(request, request.params.id);
    await admins.remove(id);
    await guard.record(request, "adminRemove", username);
    return DONE;
  });
};
