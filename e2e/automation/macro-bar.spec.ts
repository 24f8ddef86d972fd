import { expectAccessible } from "../support/axe";
import { expect, test } from "../support/fixtures";
import { commandInput, PHONE, playAsGuest, terminal } from "../support/player";

test("a phone player uses the macro bar, swipes it and edits it", async ({ newPage, world }) => {
  const page = await newPage(PHONE);
  await playAsGuest(page, world);
  const bar = page.getByRole("group", { name: /^Macro bar/ });
  const button = (name: string) => bar.getByRole("button", { name, exact: true });
  await button("Items").tap();
  await expect(terminal(page)).toContainText("saffron bun");
  await expect(commandInput(page)).not.toBeFocused();

  const y = (await bar.boundingBox())!.y + 20;
  const touch = await page.context().newCDPSession(page);
  // The finger rests before it lifts: after a fling, the browser swallows the next tap.
  const start = Date.now() / 1000 - 3;
  const path = [["touchStart", 220], ["touchMove", 31], ["touchMove", 30], ["touchEnd"]] as const;
  for (const [second, [type, x]] of path.entries()) {
    const touchPoints = x === undefined ? [] : [{ x, y }];
    await touch.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: start + second });
  }
  await expect(bar).toHaveAccessibleName("Macro bar: Fight");
  await button("Next bank, after Fight").tap();
  await button("Say").tap();
  await expect(commandInput(page)).toHaveValue("say ");
  await button("Who").tap();
  await expect(commandInput(page)).toBeFocused();

  await button("Edit the macro bar").tap();
  const editor = page.getByRole("dialog", { name: "Macro bar" });
  await editor.getByRole("button", { name: "Add a button" }).tap();
  await editor.getByLabel("Label").last().fill("Dab");
  await editor.getByLabel("Commands").last().fill("1n\nsay hi; there");
  await expectAccessible(page, "the bank editor", editor);
  await editor.getByRole("button", { name: "Save" }).tap();

  await page.reload();
  await button("Dab").tap();
  await expect(terminal(page)).toContainText("Fish Market");
  await expect(terminal(page)).toContainText('You say, "hi; there"');
});
