export * from "./safe-html";
