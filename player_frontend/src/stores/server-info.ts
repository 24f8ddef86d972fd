import {
  gameResponseSchema,
  statusResponseSchema,
  type GameResponse,
  type StatusResponse,
} from "@maid/shared/protocol";
import { apiRequest } from "./api";

export const fetchGame = (): Promise<GameResponse> =>
  apiRequest("/game", { schema: gameResponseSchema });

export const fetchStatus = (): Promise<StatusResponse> =>
  apiRequest("/status", { schema: statusResponseSchema });
