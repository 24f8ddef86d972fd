import { packageSchemas, type PackageData, type PackageName } from "@maid/shared/protocol";
import { FoldedList, type ListShape } from "./folded-list";
import { PacketShelf } from "./packet-shelf";
import { fits, rawPacket, toPacket, type Packet } from "./packets";

/** Packages of which only the latest matters. */
const WHOLE_STATE: ReadonlySet<string> = new Set<PackageName>([
  "Core.Input",
  "Core.Actions",
  "Char.Info",
  "Char.Vitals",
  "Char.Status",
  "Room.Info",
  "Room.Players",
  "Room.NPCs",
  "Room.Items",
  "Comm.Channel.List",
  "Craft.Recipe",
  "Craft.Progress",
  "Client.Media.Default",
]);

/** State that is logged as well: a map needs each room on the way, and a sound its address. */
const ALSO_EVENTS: ReadonlySet<string> = new Set<PackageName>([
  "Room.Info",
  "Client.Media.Default",
]);

const UNMASKED = toPacket("Core.Input", { masked: false });

const QUESTS: ListShape = {
  list: { name: "Quest.List", field: "quests" },
  add: { name: "Quest.Update", field: "quest" },
  shared: "",
};

function itemsAt(location: string): ListShape {
  return {
    list: { name: "Char.Items.List", field: "items" },
    add: { name: "Char.Items.Add", field: "item" },
    shared: `"location":${JSON.stringify(location)},`,
  };
}

function isShaped<Name extends PackageName>(name: Name, data: unknown): data is PackageData<Name> {
  return packageSchemas[name].safeParse(data).success;
}

/** What to send of a package that the game gave. No packets means that it was too large. */
export interface Absorbed {
  packets: Packet[];
  isState: boolean;
  isEvent: boolean;
}

/** What a client would hold had it seen everything. */
export class LatestState {
  prompt = "";
  private readonly whole = new PacketShelf();
  private readonly lists = new Map<string, FoldedList>();
  private statusAt = 0;

  constructor() {
    this.whole.put(UNMASKED);
  }

  absorb(name: string, data: unknown, now: number, json?: string): Absorbed {
    const packet = json === undefined ? toPacket(name, data) : rawPacket(name, json);
    const packets = fits(packet) ? [packet] : [];
    if (WHOLE_STATE.has(name)) {
      if (packets.length > 0) this.keep(packet, now);
      return { packets, isState: true, isEvent: ALSO_EVENTS.has(name) };
    }
    const list = this.fold(name, data);
    if (!list) return { packets, isState: false, isEvent: true };
    const mustSplit = packets.length === 0 && name === list.name;
    return { packets: mustSplit ? list.packets() : packets, isState: true, isEvent: false };
  }

  packets(now: number): Packet[] {
    const whole = this.whole
      .packets()
      .map((packet) =>
        packet.name === "Char.Status" ? aged(packet, now - this.statusAt) : packet,
      );
    return [...whole, ...[...this.lists.values()].flatMap((list) => list.packets())];
  }

  private keep(packet: Packet, now: number): void {
    this.whole.put(packet);
    if (packet.name === "Char.Status") this.statusAt = now;
  }

  /** Returns the list that the package changed, if it is such a package. */
  private fold(name: string, data: unknown): FoldedList | undefined {
    let list: FoldedList | undefined;
    if (name === "Char.Items.List" && isShaped(name, data)) {
      list = this.list(itemsAt(data.location));
      list.replaceAll(data.items);
    } else if (name === "Char.Items.Add" && isShaped(name, data)) {
      list = this.list(itemsAt(data.location));
      list.put(data.item);
    } else if (name === "Char.Items.Remove" && isShaped(name, data)) {
      list = this.list(itemsAt(data.location));
      list.remove(data.itemId);
    } else if (name === "Quest.List" && isShaped(name, data)) {
      list = this.list(QUESTS);
      list.replaceAll(data.quests);
    } else if (name === "Quest.Update" && isShaped(name, data)) {
      list = this.list(QUESTS);
      list.put(data.quest);
    }
    return list;
  }

  private list(shape: ListShape): FoldedList {
    const key = shape.list.name + shape.shared;
    const list = this.lists.get(key) ?? new FoldedList(shape);
    this.lists.set(key, list);
    return list;
  }
}

/** An effect's `duration` counts from when the package is sent. Only the game ends an effect. */
function aged(packet: Packet, milliseconds: number): Packet {
  const seconds = Math.floor(milliseconds / 1000);
  const { data } = JSON.parse(packet.json) as { data: unknown };
  if (seconds <= 0 || !isShaped("Char.Status", data)) return packet;
  for (const effect of data.effects) {
    if (effect.duration !== undefined && effect.duration > 0) {
      effect.duration = Math.max(0, effect.duration - seconds);
    }
  }
  return toPacket(packet.name, data);
}
