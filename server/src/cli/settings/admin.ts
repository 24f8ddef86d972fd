import { defineSettings, parsedAs, parseUrl, portNumber, text } from "./define";

const consoleUrl = parsedAs(
  "an address with no path, such as https://admin.example.org",
  (value) => {
    const url = parseUrl(value, "http", "https");
    // The host goes into the Content-Security-Policy, where a semicolon would start a new rule.
    const isPlain = url && /^\/(admin\/?)?$/.test(url.pathname) && /^[\w.:[\]-]+$/.test(url.host);
    return isPlain ? url.origin : undefined;
  },
);

export const adminSettings = defineSettings({
  adminPort: {
    schema: portNumber,
    value: "N",
    help: "Serve the admin console on this port only. Needed once a plugin is installed",
  },
  adminHost: {
    schema: text,
    value: "ADDRESS",
    help: "The address that --admin-port listens on, if not that of --host",
  },
  adminUrl: {
    schema: consoleUrl,
    value: "URL",
    help: "The address that admins type to reach --admin-port. Needed for any host name but localhost",
  },
});
