export * from "./start-i18n";
