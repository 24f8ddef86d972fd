import { OPTION } from "../codes";

export type Piece = string | Buffer | number[];

/** Strings as UTF-8, numbers as they are. */
export const bytes = (...pieces: Piece[]) =>
  Buffer.concat(pieces.map((piece) => Buffer.from(piece)));
export const hex = (text: string) => Buffer.from(text.replaceAll(" ", ""), "hex");

const codeOf = (option: keyof typeof OPTION | number) =>
  typeof option === "number" ? option : OPTION[option];
const verb = (code: number) => (option: keyof typeof OPTION | number) =>
  bytes([255, code, codeOf(option)]);

export const [will, wont, doIt, dont] = [verb(251), verb(252), verb(253), verb(254)];
export const GA = bytes([255, 249]);
export const EOR = bytes([255, 239]);

export const sub = (option: keyof typeof OPTION | number, ...payload: Piece[]) =>
  bytes([255, 250, codeOf(option)], ...payload, [255, 240]);

export const gmcp = (name: string, data?: unknown) =>
  sub("GMCP", data === undefined ? name : `${name} ${JSON.stringify(data)}`);
