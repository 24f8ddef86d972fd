export * from "./button";
export * from "./copy-text";
export * from "./download";
export * from "./fields";
export * from "./nonce";
export * from "./surfaces";
