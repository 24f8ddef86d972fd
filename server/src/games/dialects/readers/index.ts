import { isKnownPackage, packageSchemas } from "@maid/shared/protocol";
import type { Reader } from "../dialect";
import { readCharacter } from "./character";
import { readChannelList, readChat } from "./comm";
import { effectReaders, readEffects } from "./effects";
import { addEntity, entityReader, removeEntity } from "./entities";
import { readItemAdd, readItemList, readItemRemove } from "./items";
import { mediaReaders } from "./media";
import { readRoom } from "./room";
import { readVitals } from "./vitals";

/** A package that bears one of our names passes only in our shape. */
const strictReaders = Object.keys(packageSchemas)
  .filter(isKnownPackage)
  .map((name): [string, Reader] => [
    name.toLowerCase(),
    (data, model) => {
      const parsed = packageSchemas[name].safeParse(data);
      if (parsed.success) model.emit(name, parsed.data);
    },
  ]);

/** What any game's packages are taken to mean, by their names in lower case. */
export const COMMON_READERS: ReadonlyMap<string, Reader> = new Map([
  ...strictReaders,
  ...Object.entries<Reader>({
    "char.vitals": readVitals,
    "char.info": readCharacter,
    "char.name": readCharacter,
    "char.base": readCharacter,
    "char.status": readCharacter,
    "char.maxstats": readCharacter,
    "char.worth": readCharacter,
    "char.affects": readEffects,
    "char.effects": readEffects,
    ...effectReaders("char.defences", true),
    ...effectReaders("char.afflictions", false),
    "char.items.list": readItemList,
    "char.items.add": readItemAdd,
    "char.items.update": readItemAdd,
    "char.items.remove": readItemRemove,
    "room.info": readRoom,
    "room.players": entityReader("players"),
    "room.addplayer": (data, model) => addEntity("players", data, model),
    "room.removeplayer": (data, model) => removeEntity("players", data, model),
    "room.npcs": entityReader("npcs"),
    "room.mobs": entityReader("npcs"),
    "room.items": entityReader("items"),
    "comm.channel": readChat,
    "comm.channel.text": readChat,
    "comm.channel.list": readChannelList,
    ...mediaReaders,
  }),
]);
