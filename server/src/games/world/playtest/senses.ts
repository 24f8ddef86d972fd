import type { Item, PackageData, Quest, RoomInfo, Vitals } from "@maid/shared/protocol";

/** What a bot knows of its character: only what a browser would have been sent. */
export class Senses {
  vitals: Vitals = {};
  room: RoomInfo = {};
  npcs: string[] = [];
  foe: string | undefined;
  ground: string[] = [];
  equipment: Item[] = [];
  talkingTo: string | undefined;
  crafting = false;
  readonly inventory = new Map<string, number>();
  readonly quests = new Map<string, Quest>();
  readonly visited = new Set<string>();

  private readonly handlers: { [Name in SensedPackage]: (data: PackageData<Name>) => void } = {
    "Char.Vitals": (vitals) => (this.vitals = vitals),
    "Room.Info": (room) => {
      this.room = room;
      this.visited.add(room.id ?? "");
    },
    "Room.NPCs": ({ npcs }) => {
      this.npcs = npcs.map(({ id }) => id);
      this.foe = npcs.find(({ foe }) => foe)?.id;
    },
    "Room.Items": ({ items }) => (this.ground = items.map(({ id }) => id)),
    "Char.Items.List": ({ location, items }) => {
      if (location === "equipment") return void (this.equipment = items);
      this.inventory.clear();
      for (const { id, quantity = 1 } of items) this.inventory.set(id, quantity);
    },
    "Char.Items.Add": ({ item }) => this.inventory.set(item.id, item.quantity ?? 1),
    "Char.Items.Remove": ({ itemId }) => this.inventory.delete(itemId),
    "Quest.List": ({ quests }) => quests.forEach((quest) => this.quests.set(quest.id, quest)),
    "Quest.Update": ({ quest }) => this.quests.set(quest.id, quest),
    "Dialogue.Start": ({ npcId }) => (this.talkingTo = npcId),
    "Dialogue.End": () => (this.talkingTo = undefined),
    "Craft.Progress": ({ state }) => (this.crafting = state === "working"),
  };

  receive(name: string, data: unknown): void {
    if (Object.hasOwn(this.handlers, name)) this.handlers[name as SensedPackage](data as never);
  }

  held(id: string): number {
    return this.inventory.get(id) ?? 0;
  }

  hasFinished(questId: string | undefined): boolean {
    return questId === undefined || this.quests.get(questId)?.status === "completed";
  }

  /** From 0 to 1. */
  get health(): number {
    return (this.vitals.hp ?? 1) / (this.vitals.maxHp ?? 1);
  }
}

type SensedPackage =
  | `Char.${"Vitals" | "Items.List" | "Items.Add" | "Items.Remove"}`
  | `Room.${"Info" | "NPCs" | "Items"}`
  | `Quest.${"List" | "Update"}`
  | `Dialogue.${"Start" | "End"}`
  | "Craft.Progress";
