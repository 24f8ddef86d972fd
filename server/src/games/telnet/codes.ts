export const IAC = 255;
export const DONT = 254;
export const DO = 253;
export const WONT = 252;
export const WILL = 251;
export const SB = 250;
export const GA = 249;
export const SE = 240;
export const EOR = 239;
/** The lowest byte that is a command after IAC. */
export const FIRST_COMMAND = 236;

export const OPTION = {
  BINARY: 0,
  ECHO: 1,
  TTYPE: 24,
  EOR: 25,
  NAWS: 31,
  MNES: 39,
  CHARSET: 42,
  MSDP: 69,
  MSSP: 70,
  MCCP2: 86,
  MSP: 90,
  MXP: 91,
  GMCP: 201,
} as const;
export type OptionName = keyof typeof OPTION;
export const OPTION_NAMES = Object.keys(OPTION) as OptionName[];

/** Doubles each IAC, as both text and subnegotiations must. */
export function escapeIac(bytes: Buffer): Buffer {
  if (!bytes.includes(IAC)) return bytes;
  return Buffer.from(bytes.toString("latin1").replaceAll("\xff", "\xff\xff"), "latin1");
}

export function subnegotiation(option: number, payload: Buffer): Buffer {
  return Buffer.concat([Buffer.of(IAC, SB, option), escapeIac(payload), Buffer.of(IAC, SE)]);
}
