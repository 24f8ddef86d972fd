import { expect, it } from "vitest";
import { PASSWORD } from "../../testing/api-client";
import { play } from "../../testing/play";
import { startTinyServer } from "../../testing/tiny-world";

async function onTwoDevices() {
  const server = await startTinyServer();
  const [desktop, phone] = [server.browser(), server.browser()];
  await desktop.register("mira");
  await phone.login("mira");
  const { id } = (await phone.post("/characters", { name: "Ash" })).body;
  return { server, desktop, phone, id, phoneGame: await play(phone, id) };
}

it("changes the password for one who knows it, and signs the other devices out", async () => {
  const { server, desktop, phoneGame } = await onTwoDevices();
  const change = (currentPassword: string, newPassword: string) =>
    desktop.post("/auth/password", { currentPassword, newPassword });
  expect((await change("a wrong guess", "a new password")).body.code).toBe("WRONG_PASSWORD");
  expect((await change(PASSWORD, "short")).body.code).toBe("INVALID_PASSWORD");
  expect((await change(PASSWORD, "a new password")).status).toBe(200);

  expect(await phoneGame.closed).toBe(4001);
  expect((await desktop.get("/auth/me")).status).toBe(200);
  await expect(server.browser().login("mira")).rejects.toThrow("INVALID_CREDENTIALS");
  await server.browser().login("mira", "a new password");
});

it("signs out the other devices", async () => {
  const { desktop, phone, phoneGame } = await onTwoDevices();
  await desktop.post("/auth/logout-others");
  expect(await phoneGame.closed).toBe(4001);
  expect((await phone.post("/auth/refresh")).status).toBe(401);
  expect((await desktop.get("/auth/me")).status).toBe(200);
});

it("exports a player's data with no secret in it", async () => {
  const { desktop } = await onTwoDevices();
  await desktop.send("PUT", "/settings", { revision: 0, settings: { theme: "light" } });
  const { body, headers } = await desktop.get("/account/export");
  expect(headers.get("content-disposition")).toContain("attachment");
  expect(body).toMatchObject({
    version: 1,
    user: { username: "mira" },
    characters: [{ name: "Ash", level: 3 }],
    signIns: [{}, {}],
    settings: { theme: "light" },
  });
  expect(JSON.stringify(body)).not.toContain("argon2");
});

it("deletes an account, with all that it held, only for its password", async () => {
  const { server, desktop, id, phoneGame } = await onTwoDevices();
  await desktop.send("PUT", "/settings", { revision: 0, settings: {} });
  expect((await desktop.send("DELETE", "/account")).body.code).toBe("WRONG_PASSWORD");
  expect((await desktop.send("DELETE", "/account", { password: PASSWORD })).status).toBe(200);

  await phoneGame.closed;
  expect(server.forgotten).toEqual([id]);
  for (const table of ["users", "sign_ins", "characters", "saved_settings"] as const) {
    expect(await server.db.selectFrom(table).selectAll().execute()).toEqual([]);
  }
});

it("lets a guest leave with no password, and has none for them to change", async () => {
  const server = await startTinyServer();
  const browser = server.browser();
  const { user } = await browser.guest();
  const change = { currentPassword: "", newPassword: PASSWORD };
  expect((await browser.post("/auth/password", change)).body.code).toBe("NO_PASSWORD");
  await browser.send("DELETE", "/account");
  expect(await server.accounts.users.byId(user.id)).toBeUndefined();
});
