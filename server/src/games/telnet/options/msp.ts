import { decodeWhole } from "../codec";
import { WILL } from "../codes";
import type { OptionHost, TelnetOption } from "./option";

const TRIGGER = /!!(SOUND|MUSIC)\(([^()]{0,500})\)/g;
const DEFAULT_EXTENSIONS = { sound: ".wav", music: ".mid" };

/** Hands a trigger on as `Client.Media`, which the browser knows. */
export function playMsp(
  { translator }: OptionHost,
  type: "sound" | "music",
  file: string,
  values: ReadonlyMap<string, string>,
): void {
  const url = values.get("u")?.replace(/\/?$/, "/");
  if (/^off$/i.test(file)) {
    if (url) translator.read("Client.Media.Default", { url });
    else translator.read("Client.Media.Stop", { type });
  } else if (file !== "") {
    const name = /\.\w+$/.test(file) ? file : file + DEFAULT_EXTENSIONS[type];
    translator.read("Client.Media.Play", {
      name,
      // Some games give the address of the file, not of its folder.
      url: url?.endsWith(`/${name}/`) ? url.slice(0, -name.length - 1) : url,
      type,
      tag: values.get("t"),
      volume: values.get("v") ?? 100,
      loops: values.get("l"),
      priority: values.get("p"),
      continue: values.get("c"),
    });
  }
}

function playTriggers(host: OptionHost, text: string): void {
  for (const [, kind, body = ""] of text.matchAll(TRIGGER)) {
    const [file = "", ...settings] = body.trim().split(/\s+/);
    const values = new Map(settings.map((one) => [one.charAt(0).toLowerCase(), one.slice(2)]));
    playMsp(host, kind === "MUSIC" ? "music" : "sound", file, values);
  }
}

/** Sound triggers, in the text or in a subnegotiation. */
export const msp: TelnetOption = {
  name: "MSP",
  accepts: [WILL],
  enable(host) {
    host.screen.extract = (line) => {
      if (!line.plain.includes("!!")) return;
      playTriggers(host, line.plain);
      line.replace(TRIGGER, "");
    };
  },
  disable(host) {
    host.screen.extract = undefined;
  },
  receive: (host, payload) => playTriggers(host, decodeWhole(payload, host.codec)),
};
