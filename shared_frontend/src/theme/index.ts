export * from "./contrast";
export * from "./themes";
