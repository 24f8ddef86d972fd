area: The Long Dry

rooms:
  harbour-steps:
    name: The Harbour Steps
    environment: beach
    description: >-
      The first ten steps are familiar to everyone. The next ten are green. The last ten nobody had
      ever seen before, and there turns out to be a doormat.
    details:
      doormat: It says WELCOME, facing the other way.
      steps: The bottom one has a milk bottle on it.
    exits: { south: harbour-bed }

  harbour-bed:
    name: The Harbour Bed
    environment: beach
    description: >-
      Mud, mooring chains, and six centuries of things that people said must have been stolen. The
      ferry stands upright to the west with its flag flying. South, past the harbour mouth, the sand
      goes on until it meets the sky.
    details:
      chains: Each runs from a boat to a stone, and both ends feel foolish.
      flag: It is the signal for I AM EXPERIENCING A SLIGHT DELAY.
      mud: It takes a polite interest in your shoes.
      things: Eleven bicycles, a harmonium and the previous town clock.
    items: [{ item: teaspoon, regrow: 900 }]
    exits: { east: mussel-beds, south: sands, west: ferry }

  ferry:
    name: Aboard the Ferry
    environment: beach
    description: >-
      The Punctual is propped level on beer crates, ninety yards into her morning crossing. Brass
      gleams. Every half hour the bell is rung and the passengers, who have paid and are not going to
      be the first to walk, look up from their newspapers.
    details:
      passengers: One of them is being seasick, on principle.
      bell: It is due again shortly. Everyone is pretending not to look forward to it.
      newspapers: Eleven days old. They have all done the crossword, and are now doing it from memory.
      crates: The passengers emptied them first, to help.
      wheel: Osk gives it a touch to port. Nothing happens, smoothly.
    npcs: [osk]

  mussel-beds:
    name: The Mussel Beds
    environment: beach
    description: >-
      Acres of blue-black shells, all shut tight, like a town that has heard about you. Samphire is
      already coming up between them, and the crabs have come to see what else is going.
    details:
      mussels: One opens a crack, sees that it is you, and shuts.
    monsters: [crab]
    items: [{ item: samphire, regrow: 60 }]
    exits: { south: sandbar }

  sands:
    name: The Ribbed Sands
    environment: beach
    description: >-
      Hard, rippled and enormous. It is so quiet that you can hear the sand drying. Kelp lies in heaps
      to the west, a wreck stands beyond the bar to the east, and to the south is something like the
      frame of a cathedral.
    details:
      sand: Ribbed like the roof of a dog's mouth.
      wreck: Two masts and a grievance, off to the `east`.
      kelp: Brown heaps to the `west`. One of them yawns.
    monsters: [crab, crab]
    exits: { east: sandbar, south: whale, west: kelp }

  kelp:
    name: The Fallen Forest
    environment: swamp
    description: >-
      A kelp forest a hundred feet tall, now a hundred feet long. You wade through the treetops,
      popping. Somewhere to the west a fine contralto is listing its grievances. It would be best not
      to linger, as some of the fronds have teeth.
    details:
      kelp: Every bladder you tread on goes off like a small opinion.
      fronds: Most are only fronds. The way to tell is to stand still, and it is not recommended.
    monsters: [eel]
    exits: { south: lost-property, west: last-pool }

  last-pool:
    name: The Last Pool
    environment: water
    description: >-
      All that is left of the ocean, about the size of a hip bath. It is shared by two shrimps, an
      anemone and a mermaid, and there is an atmosphere.
    details:
      shrimps: They were here first.
      anemone: It has drawn itself in and wants no part of this.
      pool: It has a tide of its own, whenever Marjorie sighs.
    npcs: [marjorie]

  sandbar:
    name: Widow's Bar
    environment: beach
    description: >-
      The terror of shipping for six hundred years proves to be a hump about as high as a sofa. It
      looks mortified. Its greatest work lies just to the east.
    details:
      hump: You step over it, and then, feeling that this was unkind, go back and walk round.
    monsters: [crab]
    items: [{ item: driftwood, regrow: 300 }]
    exits: { east: wreck }

  wreck:
    name: Deck of the Prudent Venture
    environment: ruins
    description: >-
      She went down two centuries ago with all hands and a cargo of insurance documents. Barnacles
      have upholstered everything. From the hatch comes the slow knock of a pump, worked by a crew
      who believe that they are at last getting somewhere.
    details:
      barnacles: Buttoned, like a good sofa.
      hatch: It leads `down`, to people who are bigger than you and have less to lose.
      documents: She was covered for everything but water.
    exits: { up: crows-nest, down: hold }

  crows-nest:
    name: The Crow's Nest
    environment: ruins
    description: >-
      The lookout is still here, a tidy skeleton with a telescope. He has been waiting two hundred
      years to shout "Land!" and now does not know where to start.
    details:
      skeleton: He has kept his eye to the glass so long that they have become one fitting.
      lookout: His jaw is slightly open, ready.
      telescope: Land. Land. Land. Land. A crab.
    items: [doubloon]

  hold:
    name: The Hold
    environment: ruins
    description: >-
      Bars of daylight fall through the ribs on to crates of grey pulp. The drowned crew have pumped
      the entire sea out of their ship, as they see it, and are not going to have you tracking it back
      in. A door to the east is marked PURSER.
    details:
      pump: It brings up a little dust at each stroke, and the crew nod to one another.
      crates: You can still read one line, which is the one about exclusions.
      pulp: It was once the small print.
    monsters: [sailor, sailor]
    exits:
      east: { to: cabin, door: swollen door }

  cabin:
    name: The Purser's Cabin
    environment: ruins
    description: >-
      Everything is labelled, including the labels. On the desk lies a letter of complaint about the
      sinking, now in its nine hundredth page.
    details:
      letter: It begins "Sir, I am not one to make a fuss".
      labels: This one says LABEL (SEE LABEL).
      desk: It says DESK. The drawer says NOT YOURS.
    monsters: [purser]

  whale:
    name: Inside the Whale
    environment: ruins
    description: >-
      The ribs of some ancient leviathan arch overhead. Halfway along are a table, a chair and a
      calendar with three days crossed off. The ripples in the sand are curving now, all one way, and
      the ground slopes south.
    details:
      calendar: The fourth day is ringed, and marked NINEVEH, 10 SHARP.
      table: Laid for one. The menu was fish.
      chair: Pushed back in a hurry.
      ribs: Somebody has hung a picture on one, to make it more homely.
    exits: { south: plughole, west: lost-property }

  lost-property:
    name: Lost Property
    environment: beach
    description: >-
      The currents have sorted everything that ever fell overboard into heaps: hats, pipes,
      spectacles, engagement rings thrown with some force. The largest heap is of bottles with
      messages in. A draught is whistling through the hats.
    details:
      bottles: You open one. It says "Did you get my last?"
      hats: They stir in the draught as if greeting someone. It might be worth a `search`.
      spectacles: Ten thousand pairs, all looking for their owners.
      rings: Several are engraved FOR EVER, and one FOR THE LAST TIME, HAROLD.
      pipes: Each was being pointed at something on the horizon.
    monsters: [eel]
    exits:
      down: { to: grotto, hidden: Under the hats is a hole that someone has lined with more hats. }

  grotto:
    name: The Octopus's Study
    environment: cave
    description: >-
      A snug cave with eight inkwells. The owner left with the water, part of the way through eight
      different novels. He had been using a diving helmet as a vase.
    details:
      inkwells: He filled them himself.
      novels: In all eight, the butler is about to be asked where his other hands were.
    items: [diving-helmet]

  plughole:
    name: The Plughole
    environment: ruins
    description: >-
      The spiral ends at a brass rim a quarter of a mile round. The plug lies beside it, with a chain
      whose links you could drive a cart through. There is a sign, an empty ticket machine and, set in
      the rim, an ordinary hatch.
    details:
      sign: THIS SEA HAS BEEN REPOSSESSED. APPEALS BELOW, BY TICKET ONLY. NO HAWKERS, NO CANUTES.
      plug: Black rubber, and the size of a market town. It has been pulled.
      machine: A card in the slot says LAST TICKET ISSUED TO THE PURSER, PRUDENT VENTURE. That is the wreck, east of the sands.
      chain: It goes off over the horizon, to be attached to something that you would rather not think about.
      rim: There is a ring round it, just like at home.
    send: { package: Tide.Forecast, data: { state: impounded, feet: 0 } }
    exits:
      down:
        to: waiting-room
        door: hatch
        key: ticket
        refusal: It has a slot for a ticket. The last one was issued to somebody aboard the wreck.
