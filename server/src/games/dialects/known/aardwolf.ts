import type { Dialect } from "../dialect";
import { channelNamed } from "../readers/comm";
import { findPosition, flipY, readRoom } from "../readers/room";
import { isRecord } from "../fields";
import { COMMON_ACTIONS } from "./generic";

const COLOUR_CODE = /@(?:x\d{1,3}|[a-zA-Z])/g;

export const aardwolf: Dialect = {
  name: "aardwolf",
  title: "Aardwolf",
  codebase: /\bAardwolf\b/i,
  recognises: (name, fields) =>
    name === "char.maxstats" ||
    (name === "char.base" && fields.has("perlevel")) ||
    (name === "room.info" && fields.has("zone") && fields.has("coord")),
  panels: ["Character", "Room", "Map", "Chat"],
  requests: { "Char.Vitals": ["request char"], "Room.Info": ["request room"] },
  readers: {
    "room.info": (data, model) => {
      if (!isRecord(data) || typeof data.name !== "string") return readRoom(data, model);
      readRoom({ ...data, name: data.name.replace(COLOUR_CODE, "") }, model);
    },
  },
  // Off the continents, every room of an area has the area's own position.
  position: (room) => (room.inner("coord").number("cont") === 1 ? flipY(findPosition(room)) : []),
  actions: {
    ...COMMON_ACTIONS,
    // A channel's name by itself switches it on or off.
    join: "{channel}",
    leave: "{channel}",
    channels: { say: { join: "", leave: "" }, tell: { join: "", leave: "" } },
  },
  channels: ["say", "tell", "gossip", "newbie", "question", "answer"].map(channelNamed),
};
