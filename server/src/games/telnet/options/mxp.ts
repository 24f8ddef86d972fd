import { DO, WILL } from "../codes";
import { MxpParser } from "../mxp/mxp-parser";
import { argumentsOf, type Tag } from "../mxp/tag";
import { playMsp } from "./msp";
import type { OptionHost, TelnetOption } from "./option";
import { CLIENT_NAME } from "./ttype";

const SUPPORTED = [
  "a",
  "b",
  "br",
  "color",
  "font",
  "high",
  "i",
  "music",
  "s",
  "send",
  "sound",
  "u",
];
const MAX_QUESTIONS = 50;

function reply(host: OptionHost, tag: string): void {
  host.write(Buffer.from(`\x1b[1z<${tag}>\r\n`));
}

function describeSupport(tag: Tag): string {
  const asked = tag.positional
    .map(({ value }) => value.toLowerCase().replace(/\.\*$/, ""))
    .filter((name) => /^[\w.]{1,40}$/.test(name))
    .slice(0, MAX_QUESTIONS);
  return (asked.length > 0 ? asked : SUPPORTED)
    .map((name) => (SUPPORTED.includes(name.split(".")[0] ?? "") ? "+" : "-") + name)
    .join(" ");
}

function answer(host: OptionHost, tag: Tag): void {
  if (tag.name === "support") reply(host, `SUPPORTS ${describeSupport(tag)}`);
  else if (tag.name === "version" && tag.positional.length === 0) {
    reply(host, `VERSION MXP=1.0 CLIENT=${CLIENT_NAME} VERSION=${host.context.version}`);
  } else if (tag.name === "sound" || tag.name === "music") {
    const values = argumentsOf(tag, [
      "fname",
      "v",
      "l",
      tag.name === "sound" ? "p" : "c",
      "t",
      "u",
    ]);
    playMsp(host, tag.name, values.get("fname") ?? "", values);
  }
}

export const mxp: TelnetOption = {
  name: "MXP",
  accepts: [WILL, DO],
  enable(host) {
    host.screen.scanner.sink = new MxpParser(host.screen.builder, (tag) => answer(host, tag));
  },
  disable({ screen }) {
    screen.scanner.reset();
    screen.scanner.sink = screen.builder;
    screen.builder.channel = undefined;
  },
};
