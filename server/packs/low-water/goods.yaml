items:
  bun:
    name: a saffron bun
    description: Yellow as a lifeboat, and nearly as sustaining.
    keywords: [bread, food]
    type: consumable
    weight: 0.2
    value: 3
    use: { text: You eat the bun. Things seem more manageable., hp: 15, effect: well-fed }
  pasty:
    name: a fishless pasty
    description: Turnip, pepper, and a space where the fish would go.
    type: consumable
    weight: 0.5
    value: 8
    use: { text: You eat the pasty. The turnip does its best., hp: 35, effect: well-fed }
  tea:
    name: a flask of tea
    description: Strong enough to tar a boat.
    type: consumable
    weight: 0.5
    value: 6
    use: { text: You drink the tea and feel equal to most things., mp: 20, sp: 20 }
  rum:
    name: a tot of rum
    description: No duty has been paid on it, and it tastes the better for that.
    type: consumable
    weight: 0.3
    value: 10
    use: { text: The rum goes down like a lit fuse., hp: 5, effect: bold }
  tonic:
    name: a bottle of tonic
    description: For wounds, agues, low spirits and brass.
    keywords: [potion]
    type: consumable
    weight: 0.5
    value: 22
    use: { text: It tastes of a hedge. You feel wonderful., hp: 70 }
  chowder:
    name: a bowl of chowder
    description: The first thing in eleven days to smell as Wrackham should.
    keywords: [soup]
    type: consumable
    weight: 1
    value: 14
    use: { text: You finish the chowder and consider licking the bowl., hp: 50, effect: well-fed }
  candle:
    name: a votive candle
    description: Guaranteed to be noticed by Saint Brine within two minutes.
    type: consumable
    weight: 0.1
    value: 8
    use:
      { text: You light the candle. Someone far off sighs and takes an interest., effect: blessed }

  postcard:
    name: a postcard
    description: GREETINGS FROM WRACKHAM-ON-SEA. Someone at the station has crossed out the last two words.
    value: 2
  tide-table:
    name: a tide table
    description: This year's. You can use it, for what that is worth.
    weight: 0.1
    value: 4
    use:
      text: According to the table, you are at present under nine feet of water.
      send: { package: Tide.Forecast, data: { state: out, feet: 0 } }
  feather:
    name: a gull's feather
    description: Even on its own it looks as if it wants your lunch.
    value: 4
  teaspoon:
    name: a silver teaspoon
    description: One of the thousands that the sea has been quietly collecting.
    keywords: [spoon]
    weight: 0.1
    value: 12
  doubloon:
    name: a green doubloon
    description: No longer legal tender, but any shop will make you an offer.
    weight: 0.1
    value: 40
  cog:
    name: a brass cog
    description: It goes on turning, very slightly, in your pocket.
    weight: 0.5
    value: 36

  crab-meat:
    name: some crab meat
    description: Sweet, white, and won in fair combat.
    type: material
    weight: 0.3
    value: 4
  crab-shell:
    name: a crab shell
    description: As broad as a tea tray. The sail loft could make something of two.
    type: material
    weight: 1
    value: 6
  samphire:
    name: a sprig of samphire
    description: Like asparagus that has been crying.
    type: material
    weight: 0.1
    value: 2
  twine:
    name: a hank of twine
    description: Most of Wrackham is held together with this.
    type: material
    weight: 0.2
    value: 3
  driftwood:
    name: a length of driftwood
    description: Now merely wood.
    type: material
    weight: 2
    value: 2
  tusk:
    name: a boar's tusk
    description: The part of the boar that arrives first.
    type: material
    weight: 0.5
    value: 16
  honey:
    name: a piece of honeycomb
    description: Gorse honey, dark and faintly armed.
    type: material
    weight: 0.2
    value: 4
  woundwort:
    name: a bunch of woundwort
    description: It smells dreadful, which is how you know.
    keywords: [herb]
    type: material
    weight: 0.1
    value: 4

recipes:
  chowder:
    name: crab chowder
    description: Restores a good deal of health, and is known to soften mermaids.
    needs: { crab-meat: 2, samphire: 1 }
    makes: chowder
    station: kitchen
    seconds: 4
  tonic:
    name: tonic
    description: Two bottles of the best cure there is.
    needs: { honey: 1, woundwort: 1 }
    makes: tonic
    count: 2
  buckler:
    name: a crab-shell buckler
    description: Something for your other hand.
    needs: { crab-shell: 2, twine: 1 }
    makes: buckler
    station: sail-loft
    seconds: 4
  harpoon:
    name: a tusk harpoon
    description: Better than any weapon in the shop.
    needs: { tusk: 1, driftwood: 1, twine: 1 }
    makes: harpoon
    station: sail-loft
    seconds: 6
