import { isDeepStrictEqual } from "node:util";
import { defined, Fields, isRecord } from "./fields";
import type { Model } from "./model";
import { updateCharacter } from "./readers/character";
import { readEffects } from "./readers/effects";
import { readRoom } from "./readers/room";
import { findFigures, updateVitals } from "./readers/vitals";

/** The variables that we ask a game to report. */
export const MSDP_VARIABLES = [
  ...["HEALTH", "MANA", "MOVEMENT", "EXPERIENCE"].flatMap((name) => [name, `${name}_MAX`]),
  ...["EXPERIENCE_TNL", "LEVEL", "MONEY", "CHARACTER_NAME", "CLASS", "RACE", "AFFECTS"],
  ...["ROOM", "ROOM_VNUM", "ROOM_NAME", "ROOM_EXITS", "ROOM_AREA", "ROOM_TERRAIN", "AREA_NAME"],
];

/** Games report zero for a figure that they don't keep. */
const NEVER_ZERO = ["maxHp", "maxMp", "maxSp", "xpToLevel", "xpLeft", "level"] as const;

/** A room may come one variable at a time, and half of one room with half of the next ruins a map. */
const ROOM_SETTLE_MS = 50;

/** Reads MSDP's standard variables, which a game reports as each changes. */
export class MsdpReader {
  private flatRoom: Record<string, unknown> = {};
  private hasRoomTable = false;
  private roomTimer: NodeJS.Timeout | undefined;

  constructor(private readonly model: Model) {}

  readCharacter(variables: unknown): void {
    const fields = new Fields(variables);
    const { model } = this;
    const [name, race] = [fields.text("charactername"), fields.text("race")];
    updateCharacter({ name, race, class: fields.text("class") }, model);

    const figures = findFigures(fields);
    for (const figure of NEVER_ZERO) if (figures[figure] === 0) delete figures[figure];
    updateVitals(figures, model);

    const affects = fields.get("affects");
    if (affects || (affects === "" && model.known.effects)) readEffects(affects || [], model);
  }

  readRoom(variables: unknown): void {
    const fields = new Fields(variables);
    const table = fields.get("room");
    if (isRecord(table)) {
      this.hasRoomTable = true;
      this.close();
      return readRoom(table, this.model);
    }
    const vnum = fields.text("roomvnum");
    const room = {
      ...this.flatRoom,
      ...defined({
        vnum: vnum === "0" ? undefined : vnum,
        name: fields.text("roomname"),
        area: fields.text("areaname", "roomarea"),
        terrain: fields.text("roomterrain"),
        exits: fields.get("roomexits", "exits"),
      }),
    };
    if (this.hasRoomTable || isDeepStrictEqual(room, this.flatRoom)) return;
    this.flatRoom = room;
    this.roomTimer ??= setTimeout(() => this.finish(), ROOM_SETTLE_MS);
  }

  /** Shows the room that is waiting for more variables. */
  finish(): void {
    if (!this.roomTimer) return;
    this.close();
    if (this.flatRoom.vnum ?? this.flatRoom.name) readRoom(this.flatRoom, this.model);
  }

  close(): void {
    clearTimeout(this.roomTimer);
    this.roomTimer = undefined;
  }
}
