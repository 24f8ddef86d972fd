export * from "./game-web-socket";
export * from "./unique-id";
