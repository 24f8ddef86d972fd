export * from "./accounts";
export * from "./admins";
export * from "./audit";
export * from "./bans";
export * from "./overview";
export * from "./sessions";
export * from "./site";
