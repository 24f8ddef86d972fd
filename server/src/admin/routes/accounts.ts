import { adminAccountsResponseSchema, adminSearchSchema, muteSchema } from "@maid/shared/protocol";
import type { CharacterRow } from "../../accounts/characters";
import type { UserRow } from "../../accounts/users";
import { HttpError } from "../../http/errors";
import { generatePassword } from "../generate-password";
import { searchAccounts } from "../player-search";
import { DONE, hostedGame, needs, params, type RouteGroup } from "./route-group";

export const accountRoutes: RouteGroup = (app, guard, { db, accounts, bans, game, directory }) => {
  async function userWith(id: string): Promise<UserRow> {
    const user = await accounts.users.byId(id);
    if (!user) throw new HttpError(404, "NO_SUCH_ACCOUNT", "There is no such account.");
    return user;
  }

  async function characterWith(id: string): Promise<CharacterRow> {
    const character = await accounts.characters.byId(id);
    if (!character) throw new HttpError(404, "NO_SUCH_CHARACTER", "There is no such character.");
    return character;
  }

  const listing = {
    querystring: adminSearchSchema,
    response: { 200: adminAccountsResponseSchema },
  };
  app.get("/api/accounts", needs("viewer", listing), ({ query }) =>
    searchAccounts({ db, bans, hosted: game.hosted }, query),
  );

  // Not for a moderator: whoever resets a password can play as its owner.
  app.post("/api/accounts/:id/password", needs("admin", { params }), async (request) => {
    const user = await userWith(request.params.id);
    if (user.password_hash === null) {
      const message = "This account has no password: it is a guest's, or uses single sign-on.";
      throw new HttpError(409, "NO_PASSWORD", message);
    }
    const password = generatePassword();
    await accounts.setPassword(user.id, password);
    await guard.record(request, "accountPassword", user.username);
    return { password };
  });

  app.post("/api/accounts/:id/sign-out", needs("moderator", { params }), async (request) => {
    const user = await userWith(request.params.id);
    await accounts.signOutEverywhere(user.id);
    await guard.record(request, "accountSignOut", user.username);
    return DONE;
  });

  app.delete("/api/accounts/:id", needs("admin", { params }), async (request) => {
    const user = await userWith(request.params.id);
    await accounts.deleteUser(user.id);
    await guard.record(request, "accountDelete", user.username);
    return DONE;
  });

  app.put(
    "/api/characters/:id/mute",
    needs("moderator", { params, body: muteSchema }),
    async (request) => {
      const { id, name } = await characterWith(request.params.id);
      const { muted } = request.body;
      await hostedGame(game).setMuted(id, muted);
      const text = muted ? "An admin has muted you." : "You are no longer muted.";
      await directory.notify({ characterId: id }, text, muted ? "warning" : "info");
      await guard.record(request, muted ? "mute" : "unmute", name);
      return DONE;
    },
  );

  app.delete("/api/characters/:id", needs("admin", { params }), async (request) => {
    const { id, name, user_id: userId } = await characterWith(request.params.id);
    const owner = await userWith(userId);
    await accounts.deleteCharacter(id);
    await guard.record(request, "characterDelete", `${name} (${owner.username})`);
    return DONE;
  });
};
