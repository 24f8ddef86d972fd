import { writeFileSync } from "node:fs";
import path from "node:path";
import { buildPack } from "../pack/load-pack";
import { parseSource } from "../pack/source-file";

/** A small world with one of everything, and loot that always drops. */
export const FILES: Record<string, string> = {
  "pack.yaml": `
format: 1
name: Yard
description: A yard.
banner: "=== YARD ==="
start: yard
coins: 20
kit: { bun: 2, stick: 1 }
help: { lore: It is a yard. }
packages: [{ name: Bell, version: 2, messages: [Rung] }]
`,
  "rooms.yaml": `
area: Farm
rooms:
  yard:
    name: The Yard
    description: Mud, and a pump.
    details: { pump: It drips. }
    npcs: [ida]
    items: [{ item: flour, regrow: 60 }]
    exits:
      north: barn
      east: { to: vault, door: iron door, key: key }
      down: { to: well, hidden: A lid lifts. }
      arch: { to: den, portal: true, after: mice, refusal: The arch is dark. }
  barn:
    name: The Barn
    description: Straw.
    npcs: [tom]
    monsters: [mouse, mouse]
    items: [key, anvil]
    exits: { northeast: den }
  vault:
    name: The Vault
    description: Dust.
    items: [ring, band]
    send: { package: Bell.Rung, data: { times: 3 } }
  well: { name: The Well, description: Damp. }
  den: { name: The Den, description: Bones., monsters: [bear] }
`,
  "things.yaml": `
items:
  bun: { name: a bun, description: Soft., type: consumable, weight: 1, value: 4, use: { text: Yum., hp: 5, effect: fed } }
  flour: { name: some flour, description: White., type: material, weight: 1, value: 2 }
  stick: { name: a stick, description: Long., type: weapon, slot: mainHand, weight: 1, value: 6, bonus: { attack: 2 } }
  sword: { name: a sword, description: Sharp., type: weapon, slot: mainHand, weight: 2, value: 15, bonus: { attack: 4 } }
  ring: { name: a ring, description: Round., type: armor, slot: ring, value: 8, bonus: { hp: 10 } }
  band: { name: a band, description: Round too., type: armor, slot: ring, value: 8 }
  anvil: { name: an anvil, description: Heavy., weight: 99 }
  key: { name: a key, description: Iron., type: key }
  tail: { name: a tail, description: Thin., type: quest }
recipes:
  bun: { name: buns, description: Two., needs: { flour: 2 }, makes: bun, count: 2, station: yard, seconds: 4 }
effects:
  fed: { name: Fed, positive: true, seconds: 100, maxStacks: 2, attack: 1 }
  cut: { name: Cut, seconds: 20, hp: -3 }
`,
  "people.yaml": `
classes:
  farmer: { name: Farmer, description: Digs., stats: { hp: 40, sp: 10, attack: 4, carry: 20 }, perLevel: { hp: 5 }, skills: [slash] }
  witch: { name: Witch, description: Brews., stats: { hp: 30, mp: 10, attack: 4, carry: 20 }, skills: [soothe, blast] }
races:
  human: { name: Human, description: Usual. }
skills:
  slash: { name: Slash, description: Cuts., text: You slash., sp: 6, power: 1, effect: cut }
  soothe: { name: Soothe, description: Heals., text: You hum., mp: 4, heal: 0.5 }
  blast: { name: Blast, description: Hurts., text: Bang., level: 2, mp: 4, power: 3 }
npcs:
  ida:
    name: Ida
    title: Farmer
    description: Muddy.
    persona: Blunt.
    greeting: Morning.
    shrug: No idea.
    sells: [bun, sword, flour]
    topics:
      - { ask: How is the weather?, keywords: [weather, rain], say: Wet. }
      - { keywords: [secret], after: mice, say: The arch works now. }
  tom: { name: Tom, description: Thin., greeting: Hullo. }
monsters:
  mouse: { name: a mouse, description: Small., hp: 20, attack: 2, xp: 20, coins: 3, respawn: 30, loot: { tail: 1, flour: 1 } }
  bear:
    { name: a bear, description: Big., level: 5, hp: 900, attack: 9, aggressive: true, moves: [{ every: 2, warning: It rears., text: It swipes., effect: cut }] }
quests:
  mice:
    name: Mice
    description: Clear the barn.
    giver: ida
    ask: Any trouble?
    keywords: [trouble]
    offer: Mice.
    reminder: Still mice.
    thanks: Ta.
    objectives:
      - { kill: mouse, count: 2, text: Kill mice }
      - { collect: tail, text: Bring a tail }
      - { talk: tom, text: Warn Tom, say: Consider me warned. }
    reward: { xp: 30, coins: 10, items: { sword: 1 } }
`,
};

export type Edit = [from: string | RegExp, to: string];

function edited(edits: Edit[]) {
  return Object.entries(FILES).map(([name, text]) => ({
    name,
    text: edits.reduce((result, [from, to]) => result.replace(from, to), text),
  }));
}

export function loadEdited(...edits: Edit[]) {
  return buildPack(edited(edits).map(({ name, text }) => parseSource(name, text)));
}

export function testPack(...edits: Edit[]) {
  const { pack, faults } = loadEdited(...edits);
  if (!pack) throw new Error(faults.join("\n"));
  return pack;
}

export function writePack(dir: string, ...edits: Edit[]) {
  for (const { name, text } of edited(edits)) writeFileSync(path.join(dir, name), text);
  return dir;
}
