export * from "./account";
export * from "./auth";
export * from "./characters";
export * from "./error";
export * from "./game";
export * from "./settings";
