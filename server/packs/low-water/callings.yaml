classes:
  docker:
    name: Docker
    description: Has lifted heavier things than you. Tough, direct, and fights on stamina.
    stats: { hp: 46, mp: 5, sp: 20, attack: 5, defence: 2, carry: 50 }
    perLevel: { hp: 10, sp: 3, attack: 2, defence: 1, carry: 2 }
    skills: [heave, brace, tea-break]
    kit: { cargo-hook: 1, gansey: 1 }
  tidecaller:
    name: Tidecaller
    description: Commands the waters, of which there is a shortage. Hits hard and heals friends, on magic.
    stats: { hp: 38, mp: 24, sp: 10, attack: 5, defence: 1, carry: 35 }
    perLevel: { hp: 8, mp: 5, sp: 1, attack: 2, defence: 1, carry: 1 }
    skills: [squall, mend, undertow]
    kit: { dowsing-rod: 1, gansey: 1 }
  mudlark:
    name: Mudlark
    description: Finds things, not all of them lost. Quick, and wins by a great many small cuts.
    stats: { hp: 42, mp: 10, sp: 24, attack: 5, defence: 1, carry: 40 }
    perLevel: { hp: 9, mp: 2, sp: 4, attack: 2, defence: 1, carry: 2 }
    skills: [shuck, mudsling, scupper]
    kit: { oyster-knife: 1, gansey: 1 }

races:
  human:
    name: Human
    description: Adaptable, and will queue for anything. A little more health and stamina.
    stats: { hp: 4, sp: 4 }
  selkie:
    name: Selkie
    description: A seal on your mother's side, and taking all this personally. More magic, and a sharper bite.
    stats: { mp: 6, attack: 1 }
  knocker:
    name: Knocker
    description: Short, square folk from the tin mines, who never trusted the sea anyway. Hard to dent, and carries more.
    stats: { defence: 2, carry: 15 }

skills:
  heave:
    name: Heave
    description: One enormous blow.
    text: You bend at the knees, as you were taught, and heave.
    sp: 6
    power: 1.6
  brace:
    name: Brace
    description: Stiffens your defence for a while. Stacks twice.
    text: You plant your feet and become a kind of bollard.
    level: 2
    sp: 5
    cooldown: 6
    effect: braced
  tea-break:
    name: Tea Break
    description: Restores a third of your health. It is in the contract.
    text: You hold up one finger, unscrew a flask, and take your statutory moment.
    level: 4
    sp: 12
    cooldown: 20
    heal: 0.33
  squall:
    name: Squall
    description: Hurls what damp there is.
    text: You wring a small, furious storm out of the air.
    mp: 6
    power: 1.9
  mend:
    name: Mend
    description: Restores a third of your health, or a friend's.
    text: You hum the sound of a slow wave on shingle.
    level: 2
    mp: 9
    cooldown: 12
    heal: 0.33
  undertow:
    name: Undertow
    description: Drags at a foe and weakens its blows.
    text: The ground remembers the sea, and pulls.
    level: 4
    mp: 8
    cooldown: 10
    power: 1
    effect: waterlogged
  shuck:
    name: Shuck
    description: A quick cut that goes on bleeding. Stacks three times.
    text: You find the hinge, and twist.
    sp: 5
    power: 1.1
    effect: bleeding
  mudsling:
    name: Mudsling
    description: Spoils a foe's aim. Stacks twice.
    text: You choose a handful of mud with a connoisseur's care, and deliver it.
    level: 2
    sp: 4
    cooldown: 6
    effect: muddied
  scupper:
    name: Scupper
    description: A terrible blow from an unsporting direction.
    text: You point at something behind it. It looks.
    level: 4
    sp: 12
    cooldown: 16
    power: 2.8

effects:
  braced: { name: Braced, positive: true, seconds: 30, maxStacks: 2, defence: 5 }
  well-fed: { name: Well Fed, positive: true, seconds: 60, maxStacks: 3, hp: 1 }
  bold: { name: Bold, positive: true, seconds: 90, attack: 4 }
  blessed: { name: Blessed, positive: true, seconds: 120, defence: 3 }
  bleeding: { name: Bleeding, seconds: 10, maxStacks: 3, hp: -2 }
  muddied: { name: Muddied, seconds: 20, maxStacks: 2, attack: -3 }
  waterlogged: { name: Waterlogged, seconds: 20, attack: -5 }
  stung: { name: Stung, seconds: 12, maxStacks: 3, hp: -1 }
  dazzled: { name: Dazzled, seconds: 12, attack: -3 }
  overdue: { name: Overdue, seconds: 20, maxStacks: 3, defence: -3 }
