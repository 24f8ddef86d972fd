import { bookOf } from "../../testing/rules";
import { readImport } from "../read-import";

export const read = (content: string | Uint8Array) => readImport("mine.x", Buffer.from(content));
export const bookFor = (text: string) => bookOf(read(text).groups);
export const skips = (text: string) =>
  read(text).skipped.map(({ line, reason }) => `${line} ${reason}`);
