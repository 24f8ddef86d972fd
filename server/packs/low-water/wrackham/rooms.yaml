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
      telescope: Maud has been looking through the wrong end, so that the sea will seem to have a reason for being small.
      clipboard: Eleven lines, each reading LATE, in firmer and firmer pencil.
      mug: It says WORLD'S BEST HARBOUR. She looks into it from time to time, in case.
      market: Just `north`. You could smell it from here, in better days.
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
      parsley: It has never had so much attention, and is getting above itself.
      fish: There is a chalk outline where the last one was.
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
      man, who will also buy nearly anything. A banner announces an END OF SEA SALE. A ladder
      goes up to the sail loft.
    details:
      banner: EVERYTHING MUST GO, it adds, and underneath, smaller, (HAS).
      anchors: Guaranteed to keep a boat exactly where it is. Nobody has asked for a refund.
      rope: Sold by the fathom, which Pim now has to explain.
      lamps: Red for port, green for starboard, and a new brown one for aground.
      ladder: It goes `up`. There is a price on every rung.
    npcs: [pim]
    exits: { up: sail-loft }

  sail-loft:
    name: The Sail Loft
    description: >-
      One long, light room with a floor polished by a century of dragged canvas. The sailmakers have
      gone over to tents, and their bench is free to anyone who has the materials and knows the
      `recipes`.
    details:
      bench: Needles, wax, and a leather palm still curved to somebody's hand. See what you can make with `recipes`.
      tents: Beautifully cut. In any sort of breeze they make four knots.
      canvas: An acre of it, folded small and trying not to think about wind.
    items: [{ item: twine, regrow: 300 }]

  inn:
    name: The Patient Herring
    description: >-
      Low beams, a driftwood fire, and the whole fishing fleet sitting in a row, describing with
      their hands the size of the sea that got away. Something heavy is being rolled about in the
      cellar, by someone with very small feet.
    details:
      fleet: By the far end of the bar, the sea was even bigger.
      fire: It burns blue with old salt. The fishermen sit close, for the smell.
      beams: Each has a brass plate naming the tallest man it ever stopped.
      glass: It was clean on Tuesday. She is polishing it for her own sake now.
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
    details:
      book: It falls open at number 212, Pilchard Surprise. The surprise is a second pilchard.
      pot: Empty, and it rings like a bell. With two lots of crab meat and some samphire you could `craft chowder`.
      range: It has not gone out in ninety years, which is more than can be said for the sea.

  attic:
    name: The Room with a Sea View
    description: >-
      Your room for the week, for which you paid a supplement. The window looks out on nine miles of
      wet sand, a wreck, and far to the south a round dark spot like a full stop. The management has
      propped a small painting of a wave on the sill.
    details:
      painting: It is signed by the landlady. The wave has a face.
      window: If you lean out and look hard to the south, the sand seems to be going round.
      spot: Perfectly round. Nothing in nature is that tidy.
    items: [{ item: bun, regrow: 600 }]

  cellar:
    name: The Cellar
    environment: cave
    description: >-
      Cool brick, and a smell of hops. When the boats went dry the ships' rats came ashore in a body,
      and they have set up down here with watches, a galley and a chain of command. The vault goes on
      to the west.
    details:
      galley: A candle stub and a thimble. Today it is cheese again.
      chain: It is a watch chain. Whoever is wearing it gives the orders.
    monsters: [rat, rat]
    exits: { west: vault }

  vault:
    name: The Barrel Vault
    environment: cave
    description: >-
      Barrels lie in rows like sleeping cattle. The cobwebs on the biggest are stirring in a draught,
      and on close inspection they are crocheted. It might be worth a `search`.
    details:
      barrels: Mild, Bitter, Resentful, and a very large one marked NOT A DOOR. You might `search`.
      cobwebs: Lovely work. The spider is a button. Something behind them is worth a `search`.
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
    details:
      rota: Whoever had last week has not done the corners.
      carpet: Persian, and no duty paid.
      handrail: Fitted after a complaint from the magistrate.
    monsters: [bosun]
    exits: { south: cache }

  cache:
    name: The Smugglers' Cache
    environment: cave
    description: >-
      A dry cave full of things that fell off the back of a schooner. A slate on the wall says BACK
      WHEN THERE IS SOMETHING TO SMUGGLE ACROSS. A laundry chute, of all things, leads out.
    details:
      slate: Underneath, in another hand, NO MILK TILL FURTHER NOTICE.
      schooner: To judge by what is here, it cannot have had much back left.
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
      street: It climbs `north`, slowly, like someone sent on an errand.
      fisherman: One iron eye is visible at the crack. He has been holding his hammer up for eleven days.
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
      ledgers: In. Out. In. Out. In. Out. Out is underlined, and after that there are only blots.
      tray: The one marked OUT has collapsed.
      radiator: Stone cold. It is only there to have things behind it.
      grille: It is meant to keep the public from Neap, and he polishes it daily.
      envelopes: You can make out FINAL through one of them. Neap coughs until you stop.
    npcs: [neap]
    items: [tide-table]

  chapel:
    name: The Chapel of Saint Brine
    description: >-
      Built from an upturned hull, so that the congregation has always felt slightly capsized. The
      hymn for those in peril on the sea has been taken off the board, there being none. In the
      window the saint is shown preaching to a lobster, which is taking notes.
    details:
      window: The lobster has underlined something twice.
      saint: A small, brisk woman with a halo and a briefcase.
      font: Two inches. People have been coming in just to look at it.
      board: Today's hymn is the one about the wise man who built on rock, to be sung without smugness.
      lobster: It has the look of one who will be asking questions afterwards.
    npcs: [limpet]

  gate:
    name: The Land Gate
    environment: road
    description: >-
      A small, embarrassed arch. Wrackham has never thought much of the land, and the signpost
      pointing north says only ELSEWHERE. Beyond it a chalk road climbs Gannet Down towards the white
      dome of the observatory.
    details:
      signpost: The distance is given as TOO FAR.
      arch: Put up to mark a royal visit, on the side she left by.
      observatory: From here it looks like an egg that is thinking. The road `north` leads up to it.
    exits: { north: drove-road }

  slipway:
    name: The Slipway
    environment: beach
    description: >-
      A long green ramp, at the foot of which the lifeboat sits in the mud, having been launched on
      the first morning to go and look. With no fish to steal, the gulls have turned to street
      crime. If you want to learn to fight, `attack gull`; nobody will mind.
    details:
      lifeboat: The crew are still aboard, in their cork jackets. They have rescued two walkers and a dog.
      ramp: Slippery, and with nothing at the bottom to make that funny.
    monsters: [gull, gull]
    items: [{ item: driftwood, regrow: 300 }]

  capstan-walk:
    name: Capstan Walk
    environment: city
    description: >-
      A row of tarred cottages, each with a bench, and on each bench an old man looking at where the
      sea was. They say the view has gone downhill, but that it is nice to see the bottom of things.
    details:
      man: He says that he saw it go out further in the old days. The next one says that he never.
      men: They have agreed on nothing since the war, and are not agreed which war.
      benches: Each has been worn to fit, and could be used to identify its owner.
      cottages: Sea View, Sea Breeze, Seaward and, freshly painted, Dunroamin.
    exits: { east: breakwater }

  breakwater:
    name: The Breakwater
    environment: road
    description: >-
      Three hundred yards of stone with nothing to break. An angler sits halfway along, his float
      lying on the sand far below. He is having about his usual luck.
    details:
      angler: He puts a finger to his lips.
      float: A crab walks up to it now and then and gives it a tug, out of kindness.
      stone: Some of it has begun to dry out, and turns out to be pink.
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
      dresser: The plates are ordinary, and it is a constant struggle.
      coats: Nine oilskins, all the same. You can go `up` between the fourth and fifth.
      rug: It has no corner to sweep things under, so the place is spotless.
    exits: { up: lighthouse-stair }

  lighthouse-stair:
    name: The Winding Stair
    description: >-
      A hundred and twelve steps. Past keepers have pencilled encouragement on the wall, which at
      about the seventieth gives way to remarks.
    details:
      wall: KEEP GOING. NEARLY HALFWAY. THAT WAS A LIE. WHO BUILT THIS.
      remarks: The one at step ninety has been corrected for spelling by a later keeper, who then agrees with it.
      steps: A hundred and twelve going up. Coming down there are a hundred and thirteen, and you always find out.
    exits: { up: lamp-room }

  lamp-room:
    name: The Lamp Room
    description: >-
      All glass and wind. The great lamp still turns every night, warning walkers of the rocks. From
      here you can see the whole Long Dry, and the ripples in its sand do not run in lines as they
      should. They run in one enormous spiral.
    details:
      lamp: Two tons of crystal on a bath of mercury. You can see yourself in it forty times, all out of breath.
      spiral: It winds in and in towards a dark spot, due south. You have seen something like it in a bath.
      ripples: Every one of them is leaning the same way, like a crowd round an accident.
    npcs: [ansel]
    exits:
      rope:
        {
          to: breakwater,
          travel: You take the keeper's rope down. It saves a hundred and twelve steps and most of the skin on your palms.,
        }
