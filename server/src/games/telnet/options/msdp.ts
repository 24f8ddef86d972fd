import { MSDP_VARIABLES } from "../../dialects/msdp-reader";
import { decodeWhole } from "../codec";
import { WILL } from "../codes";
import { parseMsdp } from "./msdp-parser";
import type { TelnetOption } from "./option";

export const msdp: TelnetOption = {
  name: "MSDP",
  accepts: [WILL],
  enable(host) {
    if (host.translator.dialect.lacksMsdpReports) return;
    const mapped = (host.context.profile.mappings?.get("msdp") ?? [])
      .flatMap(({ list, keys = {} }) => (list ? [list] : Object.values(keys)))
      .flatMap((path) => path?.split(".")[0] ?? []);
    // One at a time, as CoffeeMUD heeds only the first value of each.
    for (const variable of new Set([...MSDP_VARIABLES, ...mapped])) {
      host.subnegotiate("MSDP", Buffer.from(`\x01REPORT\x02${variable}`));
    }
  },
  receive: (host, payload) =>
    host.translator.receiveMsdp(parseMsdp(decodeWhole(payload, host.codec))),
};
