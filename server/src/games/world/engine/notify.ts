import type { PackageData, PackageName, TextChannel } from "@maid/shared/protocol";
import type { Signal } from "../pack/fields";
import { render, type Text } from "../view/text";
import type { Actor, Panel, Place } from "./state";

/** With more players than this in a room, their doings go unremarked: telling all would cost n². */
export const CROWD = 10;

const OWN_PANELS: Panel[] = ["vitals", "status", "items", "quests", "recipes"];

/** Stops a command that has changed nothing yet, and tells the player why. */
export class Refusal extends Error {
  constructor(readonly text: Text) {
    super("refused");
  }
}

export function show(actor: Actor, source: Text, channel?: TextChannel): void {
  const { text, links } = render(source);
  actor.output.text(text, channel, links);
}

export function send<Name extends PackageName>(
  actor: Actor,
  name: Name,
  data: PackageData<Name>,
): void {
  actor.output.gmcp(name, data);
}

export function sendSignal(actor: Actor, signal: Signal): void {
  if (signal) actor.output.gmcp(signal.package, signal.data);
}

/** Those who notice small things here. Players who are away do not make a crowd of the rest. */
export function onlookers({ actors, present }: Place): Iterable<Actor> {
  if (actors.length <= CROWD) return actors;
  return present.size <= CROWD ? present : [];
}

export function showOthers(actor: Actor, source: Text, channel?: TextChannel): void {
  const { text, links } = render(source);
  for (const other of onlookers(actor.place)) {
    if (other !== actor) other.output.text(text, channel, links);
  }
}

export function redraw(actor: Actor, ...panels: Panel[]): void {
  for (const panel of panels) actor.stale.add(panel);
  actor.world.stale.add(actor);
}

/** Notes a change to what a room holds. A crowd hears of it at each player's next pulse. */
export function placeChanged(place: Place, panel: Panel): void {
  place.turnover += 1;
  for (const actor of onlookers(place)) redraw(actor, panel);
}

/** Notes a change to a character: it is saved, and these panels are redrawn, or else all its own. */
export function changed(actor: Actor, ...panels: Panel[]): void {
  actor.world.unsaved.add(actor);
  redraw(actor, ...(panels.length > 0 ? panels : OWN_PANELS));
}
