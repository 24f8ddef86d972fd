import type * as z from "zod/mini";
import { actionsSchema } from "./actions";
import { characterInfoSchema, statusSchema, vitalsSchema } from "./character";
import { channelListSchema, channelTextSchema } from "./comm";
import { inputModeSchema } from "./core";
import { craftProgressSchema, craftRecipeSchema } from "./craft";
import {
  dialogueEndSchema,
  dialogueResponseSchema,
  dialogueStartSchema,
  dialogueTypingSchema,
} from "./dialogue";
import { itemsAddSchema, itemsListSchema, itemsRemoveSchema } from "./items";
import { mediaDefaultSchema, mediaLoadSchema, mediaPlaySchema, mediaStopSchema } from "./media";
import { questListSchema, questUpdateSchema } from "./quests";
import { roomInfoSchema, roomItemsSchema, roomNpcsSchema, roomPlayersSchema } from "./room";

/** Every package that the server sends in a shape of ours. Any other passes through unchanged. */
export const packageSchemas = {
  "Core.Input": inputModeSchema,
  "Core.Actions": actionsSchema,
  "Char.Info": characterInfoSchema,
  "Char.Vitals": vitalsSchema,
  "Char.Status": statusSchema,
  "Char.Items.List": itemsListSchema,
  "Char.Items.Add": itemsAddSchema,
  "Char.Items.Remove": itemsRemoveSchema,
  "Room.Info": roomInfoSchema,
  "Room.Players": roomPlayersSchema,
  "Room.NPCs": roomNpcsSchema,
  "Room.Items": roomItemsSchema,
  "Comm.Channel.List": channelListSchema,
  "Comm.Channel.Text": channelTextSchema,
  "Dialogue.Start": dialogueStartSchema,
  "Dialogue.Response": dialogueResponseSchema,
  "Dialogue.Typing": dialogueTypingSchema,
  "Dialogue.End": dialogueEndSchema,
  "Quest.List": questListSchema,
  "Quest.Update": questUpdateSchema,
  "Craft.Recipe": craftRecipeSchema,
  "Craft.Progress": craftProgressSchema,
  "Client.Media.Default": mediaDefaultSchema,
  "Client.Media.Load": mediaLoadSchema,
  "Client.Media.Play": mediaPlaySchema,
  "Client.Media.Stop": mediaStopSchema,
};

export type PackageName = keyof typeof packageSchemas;
export type PackageData<Name extends PackageName> = z.infer<(typeof packageSchemas)[Name]>;

export function isKnownPackage(name: string): name is PackageName {
  return Object.hasOwn(packageSchemas, name);
}
