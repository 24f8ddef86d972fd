import { brandingChangeSchema, MAX_LOGO_BYTES, newMaintenanceSchema } from "@maid/shared/protocol";
import { DONE, hostedGame, needs, type RouteGroup } from "./route-group";

/** Room for the logo in base64, and for the welcome page. */
const BRANDING_BYTES = 2 * MAX_LOGO_BYTES;

export const siteRoutes: RouteGroup = (app, guard, { game, branding, maintenance }) => {
  app.get("/api/branding", needs("viewer"), () => branding.read());

  const rebrand = { ...needs("admin", { body: brandingChangeSchema }), bodyLimit: BRANDING_BYTES };
  app.patch("/api/branding", rebrand, async (request) => {
    const changed = await branding.change(request.body);
    const parts = Object.entries(request.body).map(([part, value]) =>
      value && (part === "name" || part === "accent") ? `${part}: ${value}` : part,
    );
    if (parts.length > 0) await guard.record(request, "branding", "", parts.join(", "));
    return changed;
  });

  app.put("/api/maintenance", needs("admin", { body: newMaintenanceSchema }), async (request) => {
    const { message, seconds } = request.body;
    await maintenance.begin(request.body);
    await guard.record(request, "maintenanceOn", "", `${message} (in ${seconds} s)`);
    return DONE;
  });

  app.delete("/api/maintenance", needs("admin"), async (request) => {
    if (await maintenance.finish()) await guard.record(request, "maintenanceOff");
    return DONE;
  });

  // A pack with faults is an answer and not an error: the faults are what the admin came for.
  app.post("/api/pack/reload", needs("admin"), async (request) => {
    const { faults } = await hostedGame(game).reload();
    const reloaded = faults.length === 0;
    await guard.record(request, reloaded ? "packReload" : "packRefused", "", faults[0]);
    return { reloaded, faults };
  });
};
