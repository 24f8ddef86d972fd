import { expectAccessible } from "../support/axe";
import { expect, test } from "../support/fixtures";
import { playAsGuest, waitUntilConnected } from "../support/player";
import { WirePlayer } from "../wire/wire-player";
import { button } from "./console";

test("arrivals at a full game wait in order and are let in unasked, and a resume never waits", async ({
  page: first,
  newPage,
  startMaid,
}) => {
  const maid = await startMaid(["--max-players", "2"]);
  const leaver = await (await WirePlayer.guest(maid)).play();
  const seated = await newPage();
  await playAsGuest(seated, maid);
  const second = await newPage();
  const queueOf = (page: typeof first) => page.getByRole("region", { name: /^The game is full/ });

  for (const [index, page] of [first, second].entries()) {
    await page.goto(maid.url);
    await button(page, "Play as guest").click();
    await expect(queueOf(page)).toContainText(`You are number ${index + 1} in the queue.`);
  }
  await expect(queueOf(first)).toContainText("Estimated wait");
  await expectAccessible(first, "the queue");

  await seated.reload();
  await waitUntilConnected(seated);

  leaver.send("gmcp", { package: "Core.Quit" });
  await waitUntilConnected(first);
  await expect(queueOf(first)).toBeHidden();
  await expect(queueOf(second)).toContainText("You are number 1 in the queue.");
});
