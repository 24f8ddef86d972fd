import ipaddr from "ipaddr.js";
import * as z from "zod";
import {
  defineSettings,
  listOf,
  oneOf,
  onOff,
  parsedAs,
  parseOnOff,
  parseUrl,
  portNumber,
  text,
  urlWith,
} from "./define";

function originOf(value: string, ...paths: string[]): string | undefined {
  const url = parseUrl(value, "http", "https");
  // The host goes into the Content-Security-Policy, where a semicolon would start a new rule.
  const isPlain = url && paths.includes(url.pathname) && /^[\w.:[\]-]+$/.test(url.host);
  return isPlain ? url.origin : undefined;
}

const publicUrl = parsedAs("an address with no path, such as https://mud.example.org", (value) =>
  originOf(value, "/", "/play", "/play/"),
);

const origin = parsedAs("origins with no path, such as https://media.example.org", (value) =>
  originOf(value, "/"),
);

const TRUST_PROXY = "true, a number of proxies, or their addresses and ranges";

const proxyCount = parsedAs(TRUST_PROXY, (value) => {
  if (/^\d{1,2}$/.test(value)) return Number(value);
  const on = parseOnOff(value);
  return on === undefined ? undefined : Number(on);
});

const proxyRange = parsedAs(TRUST_PROXY, (value) =>
  ipaddr.isValid(value) || ipaddr.isValidCIDR(value) ? value : undefined,
);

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
    schema: publicUrl,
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
    schema: listOf(origin),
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
