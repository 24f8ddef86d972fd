export * from "./api-error";
export * from "./create-api";
