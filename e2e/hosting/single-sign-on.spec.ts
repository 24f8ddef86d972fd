import { CLIENT, startIssuer } from "../../server/src/accounts/oidc/testing/issuer";
import { expect, test } from "../support/fixtures";

test("a player signs in through a provider on another site", async ({ page, own, startMaid }) => {
  // To a browser, localhost and 127.0.0.1 are two sites, so the SameSite rules apply in full.
  const issuer = own(await startIssuer("localhost"));
  const maid = await startMaid([], {
    MAID_OIDC_ISSUER: issuer.url,
    MAID_OIDC_CLIENT_ID: CLIENT.id,
    MAID_OIDC_CLIENT_SECRET: CLIENT.secret,
    MAID_OIDC_NAME: "The Guild",
  });
  issuer.open(maid.url);
  const link = page.getByRole("link", { name: /The Guild/ });

  await page.goto(maid.url);
  await link.click();
  await expect(page.getByRole("alert")).toBeVisible();

  issuer.next = { id: "7", name: "mira" };
  await link.click();
  await expect(page.getByRole("button", { name: "Sign out" })).toBeVisible();
  const me = await page.evaluate(async () => (await fetch("/api/v1/auth/me")).json());
  expect(me.user).toMatchObject({ username: "mira", guest: false });
});
