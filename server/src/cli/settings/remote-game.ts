import { parseGameAddress } from "../../games/address";
import { DIALECTS } from "../../games/dialects/known";
import { isUsableEncoding } from "../../games/telnet/codec";
import { OPTION_NAMES } from "../../games/telnet/codes";
import { defineSettings, listOf, oneOf, onOff, parsedAs, text } from "./define";
import { actionsSetting, channelsSetting, gmcpSetting, patternsSetting } from "./game-profile";

const dialectNames = DIALECTS.map((dialect) => dialect.name).sort();

export const remoteGameSettings = defineSettings({
  game: {
    schema: parsedAs(
      "world, host:port, telnet://host:port, telnets://host:port or ws(s)://host/path",
      (value) => (parseGameAddress(value) ? value : undefined),
    ),
    default: "world",
    value: "ADDRESS",
    help: "world, telnet://host:port, telnets://host:port or ws(s)://host/path",
  },
  encoding: {
    schema: parsedAs(
      "auto, or a character set such as utf-8, latin1, cp437, cp1251, gbk or big5",
      (value) => {
        if (value.toLowerCase() === "auto") return "auto";
        return isUsableEncoding(value) ? value : undefined;
      },
    ),
    default: "auto",
    value: "NAME",
    help: "The game's character set: auto, or any iconv name",
  },
  dialect: {
    schema: oneOf("auto", ...dialectNames),
    default: "auto",
    value: "NAME",
    help: `How the game spells its GMCP: auto, ${dialectNames.join(", ")}`,
  },
  proxyProtocol: {
    schema: onOff,
    default: false,
    help: "Begin each telnet connection with a PROXY v1 header that names the player's address",
  },
  refuseOptions: {
    schema: listOf(oneOf(...OPTION_NAMES)),
    value: "LIST",
    help: "Telnet options to refuse, such as mxp,mccp2",
  },
  gameCa: {
    schema: text,
    path: true,
    value: "FILE",
    help: "A PEM certificate to trust for a telnets:// or wss:// game",
  },
  gameTlsCheck: {
    schema: onOff,
    default: true,
    help: "Take any certificate from the game, unchecked",
  },
  gmcp: {
    schema: gmcpSetting,
    fileOnly: true,
    help: "The game's own GMCP packages and MSDP variables, mapped onto the panels",
  },
  patterns: {
    schema: patternsSetting,
    fileOnly: true,
    help: "Patterns that turn prompts into vitals and lines into chat",
  },
  actions: {
    schema: actionsSetting,
    fileOnly: true,
    help: "How the game spells each panel action",
  },
  channels: {
    schema: channelsSetting,
    fileOnly: true,
    help: "The chat channels to list before anyone has spoken on them",
  },
});
