import { hash } from "node:crypto";
import type { PackageData, PackageName } from "@maid/shared/protocol";
import { channelsOf } from "../engine/chat";
import { carried, worn } from "../engine/inventory";
import { redraw, send } from "../engine/notify";
import { takenQuests } from "../engine/quests";
import type { Actor, Panel } from "../engine/state";
import { vitalsOf } from "../engine/stats";
import * as packages from "./packages";
import { render, styled } from "./text";

/** Whether the client has yet to be sent this value for `key`. From now on it is taken to have it. */
function isNews(actor: Actor, key: string, value: unknown): boolean {
  return isNewJson(actor, key, JSON.stringify(value));
}

/** Only a digest is kept: a crowd's lists, each soon replaced, would fill the old heap. */
function isNewJson(actor: Actor, key: string, json: string): boolean {
  const digest = hash("sha256", json, "base64");
  if (actor.sent.get(key) === digest) return false;
  actor.sent.set(key, digest);
  return true;
}

interface PanelView {
  name: PackageName;
  draw(actor: Actor): void;
}

function whole<Name extends PackageName>(
  name: Name,
  build: (actor: Actor) => PackageData<Name>,
): PanelView {
  return {
    name,
    draw(actor) {
      const data = build(actor);
      const json = JSON.stringify(data);
      if (isNewJson(actor, name, json)) actor.output.gmcp(name, data, json);
    },
  };
}

function drawVitals(actor: Actor): void {
  const vitals = vitalsOf(actor.world.pack, actor.character);
  if (isNews(actor, "Char.Vitals", vitals)) send(actor, "Char.Vitals", vitals);
  const { hp, maxHp, mp, maxMp, sp, maxSp } = vitals;
  const figures = `HP ${hp}/${maxHp}  MP ${mp}/${maxMp}  SP ${sp}/${maxSp} >`;
  const prompt = actor.screenReader ? "" : render(styled("faint", figures)).text;
  if (isNews(actor, "prompt", prompt)) actor.output.prompt(prompt);
}

function drawItems(actor: Actor): void {
  const location = "inventory";
  const stacks = carried(actor);
  const before = actor.sent.has("Char.Items.List") ? actor.sentItems : undefined;
  actor.sentItems = new Map(stacks.map(({ item, count }) => [item.id, count]));
  if (!before) {
    const items = stacks.map(({ item, count }) => packages.itemData(item, count));
    send(actor, "Char.Items.List", { location, items });
  }
  for (const itemId of before?.keys() ?? []) {
    if (!actor.sentItems.has(itemId)) send(actor, "Char.Items.Remove", { location, itemId });
  }
  for (const { item, count } of stacks) {
    if (!before || before.get(item.id) === count) continue;
    send(actor, "Char.Items.Add", { location, item: packages.itemData(item, count) });
  }
  if (!isNews(actor, "Char.Items.List", [...actor.character.equipment])) return;
  const items = worn(actor.world.pack, actor.character).map(({ item, slot }) =>
    packages.itemData(item, 1, slot),
  );
  send(actor, "Char.Items.List", { location: "equipment", items });
}

function drawQuests(actor: Actor): void {
  const quests = takenQuests(actor).map((quest) => packages.questData(actor, quest));
  const updated = quests.filter(({ id, status, objectives }) =>
    isNews(actor, `quest ${id}`, [status, objectives.map(({ current }) => current)]),
  );
  if (isNews(actor, "Quest.List", true)) send(actor, "Quest.List", { quests });
  else for (const quest of updated) send(actor, "Quest.Update", { quest });
}

/** In the order that they are sent: a room comes before what it holds. */
const PANELS = new Map<Panel, PanelView>([
  ["actions", whole("Core.Actions", () => packages.ACTIONS)],
  ["info", whole("Char.Info", packages.characterInfo)],
  ["vitals", { name: "Char.Vitals", draw: drawVitals }],
  ["status", whole("Char.Status", packages.status)],
  ["items", { name: "Char.Items.List", draw: drawItems }],
  ["room", whole("Room.Info", packages.roomInfo)],
  ["players", whole("Room.Players", packages.roomPlayers)],
  ["npcs", whole("Room.NPCs", packages.roomNpcs)],
  ["ground", whole("Room.Items", packages.roomItems)],
  ["channels", whole("Comm.Channel.List", (actor) => ({ channels: channelsOf(actor) }))],
  ["quests", { name: "Quest.List", draw: drawQuests }],
  ["recipes", whole("Craft.Recipe", packages.recipes)],
  ["crafting", whole("Craft.Progress", packages.crafting)],
]);

export const ALL_PANELS: readonly Panel[] = [...PANELS.keys()];

export function drawPanels(actor: Actor): void {
  for (const [panel, view] of PANELS) if (actor.stale.delete(panel)) view.draw(actor);
}

/** Marks these packages to be sent even if unchanged, and returns those that the world has. */
export function resend(actor: Actor, names: readonly string[]): string[] {
  const known: string[] = [];
  for (const [panel, { name }] of PANELS) {
    if (!names.includes(name)) continue;
    actor.sent.delete(name);
    redraw(actor, panel);
    known.push(name);
  }
  return known;
}
