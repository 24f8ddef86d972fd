import { DO, OPTION, WILL, type OptionName } from "../codes";
import { charset } from "./charset";
import { echo } from "./echo";
import { gmcp } from "./gmcp";
import { mnes } from "./mnes";
import { msdp } from "./msdp";
import { msp } from "./msp";
import { mssp } from "./mssp";
import { mxp } from "./mxp";
import { naws } from "./naws";
import type { TelnetOption } from "./option";
import { ttype } from "./ttype";

/** Every other option is refused. That includes SGA, which would cost us the GA after each prompt. */
const OPTIONS: readonly TelnetOption[] = [
  { name: "BINARY", accepts: [WILL, DO] },
  { name: "EOR", accepts: [WILL] },
  { name: "MCCP2", accepts: [WILL] },
  charset,
  echo,
  gmcp,
  mnes,
  msdp,
  msp,
  mssp,
  mxp,
  naws,
  ttype,
];

/** The options that we agree to, by their codes. */
export function optionsWithout(refused: readonly OptionName[]): Map<number, TelnetOption> {
  const agreed = OPTIONS.filter((option) => !refused.includes(option.name));
  return new Map(agreed.map((option) => [OPTION[option.name], option]));
}
