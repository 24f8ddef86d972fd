import { defineSettings, urlWith } from "./define";

export const clusterSettings = defineSettings({
  redis: {
    schema: urlWith("redis", "rediss"),
    value: "URL",
    secret: true,
    help: "The Redis or Valkey server that several nodes share",
  },
});
