import type { Page } from "@playwright/test";
import { expectAccessible } from "../support/axe";
import { expect, test } from "../support/fixtures";
import { commandInput, playAsGuest, waitUntilConnected } from "../support/player";
import { choose, mapRoom, middleOf, panel, press } from "./panels";

const PANELS = ["Character", "Room", "Map", "Inventory", "Quests", "Chat"];

const nameOf = (page: Page) => panel(page, "Character").locator("p").first().innerText();

/** All that the panels say, less the clock times, which a replay may round differently. */
async function describePanels(page: Page): Promise<string> {
  const trees = await Promise.all(PANELS.map((name) => panel(page, name).ariaSnapshot()));
  const drawn = await panel(page, "Map").locator("svg svg").innerHTML();
  return [...trees, drawn].join("\n").replace(/\d\d:\d\d/g, "");
}

test("two players meet and talk through the chat panel", async ({ page, newPage, world }) => {
  const other = await newPage();
  await Promise.all([playAsGuest(page, world), playAsGuest(other, world)]);
  const [first, second] = await Promise.all([nameOf(page), nameOf(other)]);
  const [chat, otherChat] = [panel(page, "Chat"), panel(other, "Chat")];
  const enter = async (field: ReturnType<Page["getByLabel"]>, text: string) => {
    await field.fill(text);
    await field.press("Enter");
  };
  await expect(panel(page, "Room").getByRole("list", { name: "Players" })).toContainText(second);

  await enter(chat.getByLabel("Message Say"), `<b>Hello</b>, ${second}`);
  await expect(otherChat).toContainText(`Mentions you: ${first} <b>Hello</b>, ${second}`);

  await otherChat.getByRole("tab", { name: "Tell" }).click();
  await otherChat.getByLabel("To", { exact: true }).fill(first);
  await enter(otherChat.getByLabel("Your tell"), "Meet me at the inn");
  await chat.getByRole("tab", { name: "Tell 1 unread" }).click();
  await enter(chat.getByLabel("Your tell"), "On my way");
  await expect(otherChat.getByRole("listitem")).toHaveText([/Meet me at the inn/, /On my way/]);

  await choose(chat.getByRole("button", { name: "Channel options" }), "Leave OOC");
  await expect(chat.getByRole("tab", { name: "OOC" })).toHaveCount(0);
  await choose(chat.getByRole("button", { name: "Channel options" }), "Join OOC");
  await chat.getByRole("tab", { name: "OOC" }).click();
  await enter(chat.getByLabel("Message OOC"), "Back again");
  await expect(otherChat.getByRole("tab", { name: "OOC 1 unread" })).toBeVisible();
});

test("a quest is finished through the panels alone, and a reload leaves each as it was", async ({
  page,
  startMaid,
}) => {
  await page.setViewportSize({ width: 1440, height: 1000 });
  await playAsGuest(page, await startMaid());
  const [room, inventory, quests] = [
    panel(page, "Room"),
    panel(page, "Inventory"),
    panel(page, "Quests"),
  ];
  const dialogue = panel(page, "Conversation with Maud");

  await commandInput(page).focus();
  await room.getByRole("button", { name: /^Maud.*Talk$/ }).dispatchEvent("click");
  await expect(dialogue).toBeVisible();
  await expect(commandInput(page)).toBeFocused();
  await press(dialogue, "Can I help?");
  await expect(quests).toContainText("First Things First");
  await press(room, "North");
  await press(room, /^Maud's kettle.*Take$/);
  await expect(inventory).toContainText("Maud's kettle");
  await expect(quests.getByRole("img", { name: "Done" })).toBeVisible();

  await press(room, "West");
  await expect(room).toContainText("The Patient Herring");
  await mapRoom(page, "The Quay").click();
  await press(room, /^Maud.*Talk$/);
  await quests.getByLabel("Show completed (1)").check();
  await expect(quests).toContainText("First Things First Completed");
  await press(page, "Back to Maud");
  await press(dialogue, "End the conversation");

  await inventory.getByRole("tab", { name: "Equipment" }).click();
  const hat = await middleOf(inventory.getByRole("button", { name: /^a yellow sou'wester/ }));
  await page.mouse.move(hat.x, hat.y);
  await page.mouse.down();
  const head = (await inventory.getByRole("img", { name: "Head: empty" }).boundingBox())!;
  await page.mouse.move(head.x + 20, head.y + 20, { steps: 5 });
  await expect(inventory.locator("[data-aimed-at]")).toHaveAttribute("title", "Head: empty");
  await page.mouse.up();
  await expect(inventory.getByRole("button", { name: "Head: a yellow sou'wester" })).toBeVisible();

  await inventory.getByRole("button", { name: "Drag a holiday scarf" }).focus();
  for (const key of ["Space", "Home", "ArrowDown", "Space"]) await page.keyboard.press(key);
  await expect(
    inventory.getByRole("list", { name: "Items" }).getByRole("listitem").first(),
  ).toContainText("scarf");

  await panel(page, "Chat").getByLabel("Message Say").fill("Tea is served");
  await press(panel(page, "Chat"), "Send the message");
  await expect(panel(page, "Chat")).toContainText("Tea is served");
  await press(panel(page, "Map"), "Zoom out");
  await choose(panel(page, "Map").getByRole("button", { name: "Map options" }), "Show the legend");
  await expect(page.getByRole("group", { name: "Legend" })).toContainText("indoors");
  await expectAccessible(page);

  const heightOf = async (name: string) => (await panel(page, name).boundingBox())!.height;
  const [map, chat] = [await heightOf("Map"), await heightOf("Chat")];
  const edge = await middleOf(page.getByRole("separator", { name: "Height of Map" }));
  await page.mouse.move(edge.x, edge.y);
  await page.mouse.down();
  await page.mouse.move(edge.x, edge.y + 40, { steps: 2 });
  await page.mouse.up();
  expect(await heightOf("Map")).toBeCloseTo(map + 40, -1);
  await choose(page.getByRole("button", { name: "Move Chat" }), "Make it taller");
  await expect.poll(() => heightOf("Chat")).toBeGreaterThan(chat + 40);

  const before = await describePanels(page);
  await page.reload();
  await waitUntilConnected(page);
  await expect.poll(() => describePanels(page)).toBe(before);
  expect(await heightOf("Map")).toBeCloseTo(map + 40, -1);
});
