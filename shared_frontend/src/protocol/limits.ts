/** The only version of `/ws/game/v2` so far. */
export const PROTOCOL_VERSION = "1.0";

/** Fits a command of the greatest length in any script, with its envelope. */
export const MAX_CLIENT_FRAME_BYTES = 8 * 1024;

/** Longer text and item lists are split; any other package this large is dropped. */
export const MAX_SERVER_MESSAGE_BYTES = 256_000;

export const MAX_COMMAND_LENGTH = 2000;

/** A session may send a burst of commands, and after it so many each second. */
export const COMMAND_BURST = 40;
export const COMMANDS_PER_SECOND = 20;
