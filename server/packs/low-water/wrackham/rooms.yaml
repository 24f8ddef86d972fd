area: Wrackham

rooms:
  quay:
    name: The Quay
    environment: city
    description: >-
      Granite, gull-streaked, and built to stand against the worst the ocean could do, which turns
      out to be leaving. Forty boats lie on their sides in the mud below, still neatly tied up. A
      notice is nailed to the tide gauge. The market is just north.
    details:
      notice: THE TIDE IS DELAYED. WE APOLOGISE FOR ANY INCONVENIENCE. Under it are ten older notices, each a little less confident.
      boats: The Good Intent, the Girl Doris, the Told You So. Their owners still come down each morning to bail them.
      sea: You have a good long look. No.
      mud: It goes on for some miles, and then becomes sand.
      gauge: A tall white post, marked in feet. Somebody has dug a hole at the bottom and carried on numbering.
    npcs: [maud]
    exits: { north: market, east: capstan-walk, south: harbour-steps, west: slipway }

  market:
    name: Fish Market
    environment: city
    description: >-
      Twelve marble slabs, scrubbed and iced and garnished with parsley, and not a fish among them.
      The town still shops here every morning, out of loyalty. The inn is west, the chandlery east,
      and the quay back to the south.
    details:
      slabs: Each has a little flag with a price on it. Haddock has gone up.
    npcs: [dab]
    items: [kettle]
    exits:
      north: square
      east: { to: chandlery, door: shop door }
      west: inn

  chandlery:
    name: Oakum's Chandlery
    description: >-
      Rope, tar, lamps and sharp things on poles, stacked to the rafters in an order known to one
      man. A banner announces an END OF SEA SALE. He will also buy nearly
      anything. A ladder goes up to the sail loft.
    npcs: [pim]
    exits: { up: sail-loft }

  sail-loft:
    name: The Sail Loft
    description: >-
      One long, light room with a floor polished by a century of dragged canvas. The sailmakers have
      gone over to tents, and their bench is free to anyone who has the materials and knows the
      `recipes`.
    items: [{ item: twine, regrow: 300 }]

  inn:
    name: The Patient Herring
    description: >-
      Low beams, a driftwood fire, and the whole fishing fleet sitting in a row, describing with
      their hands the size of the sea that got away. Something heavy is being rolled about in the
      cellar, by someone with very small feet.
    details:
      fleet: By the far end of the bar, the sea was even bigger.
    npcs: [bettany]
    exits:
      west: kitchen
      up: attic
      down: { to: cellar, door: trapdoor }

  kitchen:
    name: The Inn's Kitchen
    description: >-
      A black range, a pot you could bathe in, and a cookery book called Four Hundred Ways with
      Pilchards, lying face down where it was thrown. Guests are welcome to `craft chowder` if they
      bring their own crab.

  attic:
    name: The Room with a Sea View
    description: >-
      Your room for the week, for which you paid a supplement. The window looks out on nine miles of
      wet sand, a wreck, and far to the south a round dark spot like a full stop. The management has
      propped a small painting of a wave on the sill.
    details:
      painting: It is signed by the landlady. The wave has a face.
    items: [{ item: bun, regrow: 600 }]

  cellar:
    name: The Cellar
    environment: cave
    description: >-
      Cool brick, and a smell of hops. When the boats went dry the ships' rats came ashore in a body,
      and they have set up down here with watches, a galley and a chain of command. The vault goes on
      to the west.
    monsters: [rat, rat]
    exits: { west: vault }

  vault:
    name: The Barrel Vault
    environment: cave
    description: >-
      Barrels lie in rows like sleeping cattle. The cobwebs on the biggest are stirring in a draught,
      and on close inspection they are crocheted. It might be worth a `search`.
    monsters: [rat, rat]
    exits:
      south:
        { to: smugglers-run, hidden: The front of the biggest barrel swings open on oiled hinges. }

  smugglers-run:
    name: The Smugglers' Run
    environment: cave
    description: >-
      A secret passage, with a handrail, a strip of carpet and a rota for cleaning. The customs
      officer is down for Thursdays.
    monsters: [bosun]
    exits: { south: cache }

  cache:
    name: The Smugglers' Cache
    environment: cave
    description: >-
      A dry cave full of things that fell off the back of a schooner. A slate on the wall says BACK
      WHEN THERE IS SOMETHING TO SMUGGLE ACROSS. A laundry chute, of all things, leads out.
    items: [smugglers-ring, { item: rum, regrow: 600 }]
    exits:
      chute: { to: slipway, travel: You go down the chute with more speed than secrecy. }

  square:
    name: Clock Square
    environment: city
    description: >-
      The town clock shows the state of the tide rather than the time, so it has been twenty past
      low for eleven days and nobody has been able to knock off work. The Tide Office is east and the
      chapel west. North, the street climbs to the gate.
    details:
      clock: The iron fisherman who comes out to strike high water has his door open a crack.
    exits:
      north: gate
      east: { to: tide-office, door: frosted door }
      west: chapel

  tide-office:
    name: The Tide Office
    description: >-
      Brown linoleum, a brass grille, and six hundred years of ledgers recording that the tide came
      in and then went out. One tray on the counter is marked IN, and is empty. Behind the radiator
      is a drift of unopened post.
    details:
      post: The envelopes are damp, and addressed in green ink to The Occupier, The Land. The later ones have red borders.
    npcs: [neap]
    items: [tide-table]

  chapel:
    name: The Chapel of Saint Brine
    description: >-
      Built from an upturned hull, so that the congregation has always felt slightly capsized. The
      hymn for those in peril on the sea has been taken off the board, there being none. In the
      window the saint is shown preaching to a lobster, which is taking notes.
    npcs: [limpet]

  gate:
    name: The Land Gate
    environment: road
    description: >-
      A small, embarrassed arch. Wrackham has never thought much of the land, and the signpost
      pointing north says only ELSEWHERE. Beyond it a chalk road climbs Gannet Down towards the white
      dome of the observatory.
    exits: { north: drove-road }

  slipway:
    name: The Slipway
    environment: beach
    description: >-
      A long green ramp, at the foot of which the lifeboat sits in the mud, having been launched on
      the first morning to go and look. With no fish to steal, the gulls have turned to street
      crime. If you want to learn to fight, `attack gull`; nobody will mind.
    monsters: [gull, gull]
    items: [{ item: driftwood, regrow: 300 }]

  capstan-walk:
    name: Capstan Walk
    environment: city
    description: >-
      A row of tarred cottages, each with a bench, and on each bench an old man looking at where the
      sea was. They say the view has gone downhill, but that it is nice to see the bottom of things.
    exits: { east: breakwater }

  breakwater:
    name: The Breakwater
    environment: road
    description: >-
      Three hundred yards of stone with nothing to break. An angler sits halfway along, his float
      lying on the sand far below. He is having about his usual luck.
    details:
      angler: He puts a finger to his lips.
    monsters: [gull]
    exits:
      east: { to: lighthouse, door: storm door }

  lighthouse:
    name: Foot of the Lighthouse
    description: >-
      A round room with a round rug, a curved dresser and a cat that has grown to fit. The stairs
      begin behind the coats.
    details:
      cat: Banana-shaped, and asleep.
    exits: { up: lighthouse-stair }

  lighthouse-stair:
    name: The Winding Stair
    description: >-
      A hundred and twelve steps. Past keepers have pencilled encouragement on the wall, which at
      about the seventieth gives way to remarks.
    exits: { up: lamp-room }

  lamp-room:
    name: The Lamp Room
    description: >-
      All glass and wind. The great lamp still turns every night, warning walkers of the rocks. From
      here you can see the whole Long Dry, and the ripples in its sand do not run in lines as they
      should. They run in one enormous spiral.
    npcs: [ansel]
    exits:
      rope:
        {
          to: breakwater,
          travel: You take the keeper's rope down. It saves a hundred and twelve steps and most of the skin on your palms.,
        }
