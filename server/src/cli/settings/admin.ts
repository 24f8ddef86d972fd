import { defineSettings, portNumber } from "./define";

export const adminSettings = defineSettings({
  adminPort: {
    schema: portNumber,
    value: "N",
    help: "Serve the admin console on this port only",
  },
});
