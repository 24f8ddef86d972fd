import { isDeepStrictEqual } from "node:util";
import type { CharacterInfo } from "@maid/shared/protocol";
import { defined, Fields } from "../fields";
import type { Model } from "../model";
import { readEffects } from "./effects";
import { entitiesIn, showEntities } from "./entities";
import { findFigures, updateVitals } from "./vitals";

export function updateCharacter(info: CharacterInfo, model: Model): void {
  const before = model.known.character ?? {};
  const character = { ...before, ...defined(info) };
  if (isDeepStrictEqual(character, before)) return;
  model.known.character = character;
  model.emit("Char.Info", character);
  // The room's list may have named the player before we knew who that was.
  const players = entitiesIn("players", model);
  const isListed = players.some(({ name }) => name === character.name);
  if (isListed && character.name !== before.name) showEntities("players", players, model);
}

/** Games spread the name, level, money and maxima over many packages. This reads any of them. */
export function readCharacter(data: unknown, model: Model): void {
  const fields = new Fields(data);
  updateCharacter(
    {
      name: fields.text("capname", "name"),
      class: fields.text("class", "guild"),
      race: fields.text("race"),
    },
    model,
  );
  updateVitals(findFigures(fields, model.dialect.vitals), model);
  if (fields.has("effects", "affects")) readEffects(fields.get("effects", "affects"), model);
}
