import * as z from "zod";
import { parseRange } from "../../addresses";
import {
  defineSettings,
  listOf,
  oneOf,
  onOff,
  origin,
  parsedAs,
  parseOnOff,
  portNumber,
  text,
  urlWith,
} from "./define";

const TRUST_PROXY = "true, a number of proxies, or their addresses and ranges";

const proxyCount = parsedAs(TRUST_PROXY, (value) => {
  if (/^\d{1,2}$/.test(value)) return Number(value);
  const on = parseOnOff(value);
  return on === undefined ? undefined : Number(on);
});

const proxyRange = parsedAs(TRUST_PROXY, (value) => (parseRange(value) ? value : undefined));

export const serverSettings = defineSettings({
  host: {
    schema: text,
    default: "127.0.0.1",
    value: "ADDRESS",
    help: "The address to listen on. 0.0.0.0 lets other machines in",
  },
  port: {
    schema: portNumber,
    default: 8080,
    value: "N",
    help: "The port to listen on. 0 picks a free one",
  },
  data: {
    schema: text,
    default: "./maid-data",
    value: "DIR",
    path: true,
    help: "The folder for the database, generated secrets and plugins",
  },
  database: {
    schema: urlWith("postgres", "postgresql"),
    value: "URL",
    secret: true,
    help: "A PostgreSQL database to use in place of SQLite",
  },
  publicUrl: {
    schema: origin("an address with no path, such as https://mud.example.org", "/play"),
    value: "URL",
    help: "The address that players type. Needed for any host name but localhost",
  },
  trustProxy: {
    schema: z.union([proxyCount, listOf(proxyRange)], { error: TRUST_PROXY }),
    default: 0,
    value: "PROXIES",
    valueOptional: true,
    help: "Believe X-Forwarded-For from one proxy, from a number of them, or from these addresses",
  },
  automation: {
    schema: onOff,
    default: true,
    help: "Forbid triggers and timers to send commands",
  },
  mediaOrigins: {
    schema: listOf(origin("origins with no path, such as https://media.example.org")),
    default: [],
    value: "ORIGINS",
    help: "Other sites that the game's sounds may come from, with commas between",
  },
  logLevel: {
    schema: oneOf("debug", "info", "warn", "error", "silent"),
    default: "info",
    value: "LEVEL",
    help: "How much to log: debug, info, warn, error or silent",
  },
  metricsToken: {
    schema: text,
    value: "TOKEN",
    secret: true,
    help: "Serve Prometheus metrics at /metrics to whoever sends this bearer token",
  },
});
