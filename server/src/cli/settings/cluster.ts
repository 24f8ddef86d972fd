import { defineSettings, portNumber, text, urlWith, wholeNumber } from "./define";

export const clusterSettings = defineSettings({
  redis: {
    schema: urlWith("redis", "rediss"),
    value: "URL",
    secret: true,
    help: "The Redis or Valkey server that several nodes share",
  },
  nodeName: {
    schema: text,
    value: "NAME",
    help: "What the console calls this node. Unless set, the host's name and a random suffix",
  },
  nodeHost: {
    schema: text,
    value: "HOST",
    help: "The private address at which other nodes reach this one. Unless set, the one that reaches Redis",
  },
  nodePort: {
    schema: portNumber,
    default: 0,
    value: "N",
    help: "The port at which other nodes reach this one. 0 takes any that is free",
  },
  drainSeconds: {
    schema: wholeNumber(0),
    default: 3600,
    value: "N",
    help: "How long a draining node keeps its sessions",
  },
});
