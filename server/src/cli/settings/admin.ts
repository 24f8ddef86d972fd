import { defineSettings, origin, portNumber, text } from "./define";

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
    schema: origin("an address with no path, such as https://admin.example.org", "/admin"),
    value: "URL",
    help: "The address that admins type to reach --admin-port. Needed for any host name but localhost",
  },
});
