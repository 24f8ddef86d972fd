import { randomUUID } from "node:crypto";
import type { Character, CharacterChoice, NewCharacter } from "@maid/shared/protocol";
import type { Game } from "../games/game";
import { HttpError } from "../http/errors";
import { nameKey } from "../name-key";
import type { Database, Tables } from "../storage/database";
import { isId } from "./ids";
import { inventName, refuseCharacterName, tidyName } from "./names";

export type CharacterRow = Tables["characters"];

export const MAX_CHARACTERS = 20;
const NAME_ATTEMPTS = 24;

/** With none asked for, the first. A game that offers none ignores the wish. */
function choose(what: "class" | "race", choices: CharacterChoice[], wish?: string): string | null {
  if (!wish || choices.length === 0) return choices[0]?.id ?? null;
  const choice =
    choices.find(({ id }) => id === wish) ??
    choices.find(({ id, name }) => [nameKey(id), nameKey(name)].includes(nameKey(wish)));
  if (choice) return choice.id;
  const message = `There is no such ${what}. Choose from ${choices.map(({ id }) => id).join(", ")}.`;
  throw new HttpError(400, `INVALID_${what.toUpperCase()}`, message);
}

export class Characters {
  constructor(
    private readonly db: Database,
    private readonly game: Game,
    private readonly now: () => number,
  ) {}

  /** In every game that this data folder has served. */
  allOf(userId: string): Promise<CharacterRow[]> {
    return this.db
      .selectFrom("characters")
      .selectAll()
      .where("user_id", "=", userId)
      .orderBy("created_at")
      .orderBy("name_key")
      .execute();
  }

  /** A slot made for a telnet game is not: its name was never checked against the world's. */
  isPlayable(character: CharacterRow): boolean {
    return character.name_scope === this.scopeFor(character.user_id);
  }

  async list(userId: string): Promise<Character[]> {
    const rows = (await this.allOf(userId)).filter((row) => this.isPlayable(row));
    return Promise.all(rows.map((row) => this.describe(row)));
  }

  async byId(id: string): Promise<CharacterRow | undefined> {
    if (!isId(id)) return undefined;
    return this.db.selectFrom("characters").selectAll().where("id", "=", id).executeTakeFirst();
  }

  async owned(userId: string, id: string): Promise<CharacterRow | undefined> {
    const character = await this.byId(id);
    return character?.user_id === userId && this.isPlayable(character) ? character : undefined;
  }

  async describe(row: CharacterRow): Promise<Character> {
    return {
      ...(await this.game.hosted?.preview(row.id)),
      id: row.id,
      name: row.name,
      class: row.class ?? undefined,
      race: row.race ?? undefined,
      lastPlayedAt: row.played_at,
    };
  }

  async create(userId: string, wish: NewCharacter): Promise<CharacterRow> {
    const name = tidyName(wish.name);
    const refusal = this.game.hosted?.refuseName(name) ?? refuseCharacterName(name);
    if (refusal) throw new HttpError(400, "INVALID_NAME", refusal);
    if ((await this.allOf(userId)).length >= MAX_CHARACTERS) {
      const message = `An account has at most ${MAX_CHARACTERS} characters. Delete one first.`;
      throw new HttpError(409, "TOO_MANY_CHARACTERS", message);
    }
    const character = await this.insert(userId, { ...wish, name });
    if (!character) throw new HttpError(409, "NAME_TAKEN", `The name "${name}" is taken.`);
    return character;
  }

  async invent(userId: string): Promise<CharacterRow> {
    for (let attempt = 0; attempt < NAME_ATTEMPTS; attempt++) {
      const name = inventName(attempt);
      if (this.game.hosted?.refuseName(name)) continue;
      const character = await this.insert(userId, { name });
      if (character) return character;
    }
    throw new Error("The game refused every name that was invented for a guest.");
  }

  /** Invents a character for one who has some, but only in a game that was served here before. */
  async carryOver(userId: string): Promise<void> {
    const all = await this.allOf(userId);
    if (all.length > 0 && !all.some((row) => this.isPlayable(row))) await this.invent(userId);
  }

  async notePlayed(id: string): Promise<void> {
    await this.db
      .updateTable("characters")
      .set("played_at", this.now())
      .where("id", "=", id)
      .execute();
  }

  async remove(id: string): Promise<void> {
    await this.db.deleteFrom("characters").where("id", "=", id).execute();
  }

  private scopeFor(userId: string): string {
    return this.game.kind === "world" ? "world" : userId;
  }

  /** Undefined when the name is taken. */
  private async insert(userId: string, wish: NewCharacter): Promise<CharacterRow | undefined> {
    const { classes, races } = this.game.describe();
    const row = {
      id: randomUUID(),
      user_id: userId,
      name: wish.name,
      name_key: nameKey(wish.name),
      name_scope: this.scopeFor(userId),
      class: choose("class", classes, wish.class),
      race: choose("race", races, wish.race),
      created_at: this.now(),
      played_at: null,
    };
    const { numInsertedOrUpdatedRows } = await this.db
      .insertInto("characters")
      .values(row)
      .onConflict((conflict) => conflict.doNothing())
      .executeTakeFirstOrThrow();
    return numInsertedOrUpdatedRows ? row : undefined;
  }
}
