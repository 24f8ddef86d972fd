export const BASE = "/play";

/** Under the base. */
export const routes = {
  home: "/",
  characters: "/characters",
  game: (characterId: string): string => `/game/${encodeURIComponent(characterId)}`,
};
