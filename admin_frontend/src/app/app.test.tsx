import { fireEvent, screen } from "@testing-library/react";
import { expect, it } from "vitest";
import { atConsole, joinGame, noticesOf } from "../../../server/src/admin/testing/console-client";
import { PASSWORD } from "../../../server/src/testing/api-client";
import { choose, field, fill, find, press, startConsole, user } from "../testing/open-console";

it("signs in, after saying that a password is wrong, and shows the overview in words", async () => {
  const { server, admin, open } = await startConsole("viewer");
  await joinGame(server);
  admin.browser.cookies.clear();
  open("/");
  await fill("Username", "viewer");
  await fill("Password", "not it");
  await press("Sign in");
  await find("The username or the password is wrong.");
  await fill("Password", PASSWORD);
  await press("Sign in");

  await find("The game can be played.");
  expect(screen.getByLabelText(/^Attached since .* highest 1\./)).toBeDefined();
  expect(screen.queryByText("Check again")).toBeNull();
});

it("keeps a draft when the sign-in runs out, and sends it once the admin is back", async () => {
  const { server, admin, open } = await startConsole("moderator");
  open("/operations");
  await fill("Message", "Fair at eight");
  expect(screen.queryByText("Maintenance")).toBeNull();
  await server.db.deleteFrom("admin_sign_ins").execute();
  // Not as a user's press: any request in flight may have opened the dialog already.
  fireEvent.click(screen.getByText("Send to all players"));
  await fill("Password", PASSWORD);
  await press("Sign in");

  await find("The broadcast reached 0 sessions.");
  expect((await admin.audit()).filter((entry) => entry.includes("broadcast"))).toEqual([
    "moderator broadcast Fair at eight",
  ]);
});

it("messages a player, and keeps a ban's form when its range is refused", async () => {
  const { server, open } = await startConsole("moderator");
  const { wire, character } = await joinGame(server);
  open("/sessions");
  await choose(`Actions for ${character.name}`, "Send a message");
  await fill("Message", "Hello");
  await press("Send");
  await find(`The message was sent to ${character.name}.`);

  await choose(`Actions for ${character.name}`, "Ban");
  await user.selectOptions(await field("Ban by"), "address");
  expect((await field("Address or range")).value).toBe("127.0.0.1");
  await fill("Address or range", "127.0.0");
  await fill("Reason", "Bots");
  await press("Ban");
  await find(/^That is no address or range/);
  await fill("Address or range", "127.0.0.1/8");
  await press("Ban");

  await find("127.0.0.0/8 is banned. 1 session ended.");
  expect(await wire.farewell()).toEqual([4006, "BANNED"]);
  expect(noticesOf(wire)).toEqual(["An admin tells you: Hello"]);
  await user.click(await find("Bans"));
  await find("Bots");
});

it("pages through accounts, resets a password and deletes a character", async () => {
  const { server, open } = await startConsole("admin");
  const { character } = await joinGame(server, "ada");
  server.pass(1000);
  for (let count = 0; count < 50; count++) await server.accounts.users.addGuest();
  open("/accounts");
  await find("1 to 50 of 51");
  await user.click(await field("Next page"));
  await choose("Actions for the account ada", "Reset password");
  await press("Reset password");
  const { value } = await field("New password");
  expect((await server.browser().login("ada", value)).user.username).toBe("ada");
  await user.click(await field("Close"));

  await fill("Search accounts", "ADA ");
  await find(/^\d results?$/);
  await choose(`Actions for the character ${character.name}`, "Delete character");
  await press("Delete character");
  await find(`The character ${character.name} is deleted.`);
  expect(server.forgotten).toEqual([character.id]);
});

it("adds an admin, whose two passwords must agree, and changes their role", async () => {
  const { server, open } = await startConsole("admin");
  open("/admins");
  await press("New admin");
  await fill("Username", "bea");
  await fill("Password", PASSWORD);
  await fill("Repeat the password", "something else");
  await press("Add");
  await find("The two passwords differ.");
  await fill("Repeat the password", PASSWORD);
  await press("Add");
  await find("bea can now sign in.");
  await choose("Actions for bea", "Change role");
  await user.click(await field("Moderator"));
  await press("Save");

  await find("bea now has the role Moderator.");
  expect((await atConsole(server.url).login("bea")).body.admin.role).toBe("moderator");
});

it("saves only the parts of the look that were touched, and refuses a logo that is too large", async () => {
  const { admin, open } = await startConsole("admin");
  open("/appearance");
  await fill("Game name", "Saltmarsh");
  await user.upload(
    await field("Logo"),
    new File(["x".repeat(300_000)], "big.png", { type: "image/png" }),
  );
  await find(/^That file is over 256 KB/);
  await admin.send("PATCH", "/api/branding", { welcome: "By another admin" });
  await press("Save");

  await find(/^Saved\./);
  expect((await admin.get("/api/branding")).body).toEqual({
    name: "Saltmarsh",
    welcome: "By another admin",
    logo: null,
    accent: null,
  });
});

it("shows a pack's faults, and calls off a countdown", async () => {
  const { server, admin, open } = await startConsole("admin");
  server.game.hosted!.reload = async () => ({ faults: ["rooms.yaml:4: <b>no</b> such room"] });
  open("/operations");
  await press("Reload the pack");
  await find("rooms.yaml:4: <b>no</b> such room");

  await fill("What to tell players", "Back soon.");
  await press("Start maintenance");
  await find("Players are told: Back soon.");
  await press("Call it off");
  await find("The game is open.");
  expect((await admin.get("/api/status")).body.maintenance).toBeNull();
  await user.click(await find("Audit log"));
  await find("Tried a pack with faults");
});
