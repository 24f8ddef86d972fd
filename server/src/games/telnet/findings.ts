import { describePanels } from "../dialects/describe-panels";
import type { Finding } from "../game";
import type { Trial } from "../trial";
import type { OptionName } from "./codes";
import type { TelnetLink } from "./telnet-link";

const BENEFITS: Partial<Record<string, string>> = {
  ECHO: "hidden passwords",
  EOR: "marked prompts",
  GMCP: "panels",
  MCCP2: "compression",
  MNES: "players' addresses",
  MSDP: "vitals and rooms",
  MSP: "sound",
  MSSP: "name and player count",
  MXP: "links",
  NAWS: "window size",
  TTYPE: "colour and screen readers",
} satisfies Partial<Record<OptionName, string>>;

/** What a trial link has learnt of a telnet game. */
export function describeLink(link: TelnetLink, trial: Trial, proxyProtocol: boolean): Finding[] {
  const { options } = link.details();
  const hasPackages = options.includes("GMCP") || options.includes("MSDP");
  return [
    ...describeStatus(link),
    describeCharset(link, options),
    describeOptions(options),
    describeAddresses(options, proxyProtocol),
    ...describePanels(
      link.translator,
      link.context.profile,
      hasPackages || trial.packages.size > 0,
    ),
  ];
}

function describeStatus({ context }: TelnetLink): Finding[] {
  const { name, codebase, players } = context.status.latest;
  const facts = [
    name,
    codebase && `built on ${codebase}`,
    players === undefined ? "" : `${players} playing`,
  ];
  const text = facts.filter(Boolean).join(", ");
  return text ? [{ level: "good", topic: "Game", text: `${text}.` }] : [];
}

function describeCharset({ codec, context }: TelnetLink, options: string[]): Finding {
  const topic = "Charset";
  if (context.encoding !== "auto")
    return { level: "good", topic, text: `${codec.name}, as --encoding says.` };
  if (options.includes("CHARSET"))
    return { level: "good", topic, text: `${codec.name}, negotiated.` };
  const guess =
    codec.name === "UTF-8"
      ? "The game names none, so it is read as UTF-8, with Latin-1 for other bytes."
      : "The game names none and its greeting is not UTF-8, so it is read as Latin-1.";
  return { level: "note", topic, text: `${guess} If letters look wrong, set --encoding.` };
}

function describeOptions(options: string[]): Finding {
  const topic = "Options";
  if (options.length === 0) return { level: "note", topic, text: "None offered before login." };
  const named = options.map((name) => (BENEFITS[name] ? `${name} (${BENEFITS[name]})` : name));
  return { level: "good", topic, text: `${named.join(", ")}.` };
}

function describeAddresses(options: string[], proxyProtocol: boolean): Finding {
  const topic = "Addresses";
  if (proxyProtocol)
    return { level: "good", topic, text: "Each player's own is sent in a PROXY header." };
  const text = options.includes("MNES")
    ? "Each player's own is sent through MNES, if the game asks for IPADDRESS."
    : "The game sees every player at this server's address. If it takes the PROXY protocol, add --proxy-protocol.";
  return { level: options.includes("MNES") ? "good" : "note", topic, text };
}
