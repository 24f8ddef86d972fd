import { defineSettings, onOff, positiveInt, text, urlWith } from "./define";

export const accountSettings = defineSettings({
  guests: {
    schema: onOff,
    default: true,
    help: "Take no new guests. Those from before can still play",
  },
  registration: { schema: onOff, default: true, help: "Let no one create an account" },
  accessSeconds: {
    schema: positiveInt,
    default: 900,
    value: "N",
    help: "How long an access token lasts before the browser must renew it",
  },
  oidcIssuer: {
    schema: urlWith("https", "http"),
    value: "URL",
    help: "The OpenID Connect provider that players may sign in through",
  },
  oidcClientId: { schema: text, value: "ID", help: "This server's client id at that provider" },
  oidcClientSecret: {
    schema: text,
    value: "SECRET",
    secret: true,
    help: "Its client secret. Leave it out for a public client",
  },
  oidcName: {
    schema: text,
    value: "NAME",
    help: "What the sign-in page calls the provider, in place of its host name",
  },
});
