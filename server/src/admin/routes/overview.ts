import {
  adminSearchSchema,
  overviewQuerySchema,
  overviewSchema,
  type ConsoleStatus,
} from "@maid/shared/protocol";
import { HttpError } from "../../http/errors";
import { VERSION } from "../../version";
import { DONE, needs, params, type RouteGroup } from "./route-group";

export const overviewRoutes: RouteGroup = (app, guard, services) => {
  const { game, directory, branding, maintenance, history, health, audit } = services;

  app.get("/api/status", needs("viewer"), async (request): Promise<ConsoleStatus> => {
    const ownName = game.describe().name;
    return {
      role: guard.callerOf(request).admin.role,
      gameName: (await branding.read()).name ?? ownName,
      ownName,
      hosted: game.hosted !== undefined,
      clustered: services.clustered,
      version: VERSION,
      maintenance: await maintenance.status(),
      untrustedProxy: services.forwardedSeen(),
    };
  });

  const charts = { querystring: overviewQuerySchema, response: { 200: overviewSchema } };
  app.get("/api/overview", needs("viewer", charts), ({ query }) => history.overview(query.minutes));

  app.get("/api/health", needs("viewer"), () => health.recent());

  app.post("/api/health", needs("moderator"), async (request) => {
    await guard.record(request, "healthCheck");
    return health.run();
  });

  app.post("/api/nodes/:id/drain", needs("admin", { params }), async (request) => {
    if (!(await directory.drain(request.params.id))) {
      throw new HttpError(404, "NO_SUCH_NODE", "There is no such node in a cluster.");
    }
    await guard.record(request, "drain", request.params.id);
    return DONE;
  });

  app.get("/api/audit", needs("viewer", { querystring: adminSearchSchema }), ({ query }) =>
    audit.search(query),
  );
};
