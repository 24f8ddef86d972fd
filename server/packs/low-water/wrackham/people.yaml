npcs:
  maud:
    name: Maud
    title: Harbourmistress
    doing: stands at the edge with a telescope, a clipboard and an empty mug
    description: A broad, weathered woman who has run this harbour for thirty years and does not see why the lack of water should change anything.
    persona: Brisk, dry and unflappable. Treats the missing sea as a staffing problem. Believes tea comes before any crisis. Calls everyone "visitor", never by name.
    greeting: Morning, visitor. If you've come about the sea, so has everyone. You look as though you have a working pair of legs.
    shrug: That's outside harbour limits. Ask me about the sea, the town, or work.
    topics:
      - ask: Where has the sea gone?
        keywords: [sea, tide, water, ocean, gone]
        say: Out. Same as it does twice a day, only with more of an air about it. I've entered it in the log as late.
      - ask: What is there to do here?
        keywords: [town, wrackham, do, shop, inn, next, now, lost, stuck]
        say: Shop and inn are off the market, north. Gulls to the west if you want a fight. South is the sea bed, and I'd get some practice in first. If you're ever at a loss, `quests` will tell you who needs what.
      - ask: Who are you?
        keywords: [who, name, maud, harbourmistress]
        say: Maud Trevanion, harbourmistress. At present, mistress of a large damp yard.
      - keywords: [tea, mug]
        say: Milk, no sugar, and leave the spoon in. If it falls over, start again.
      - ask: So when is it coming back?
        after: bailiff
        keywords: [when, back, weeks]
        say: Six to eight working weeks, they say. I've told the boats. In the meantime it's a nice walk, and there's always some newcomer who could do with a hand.

  dab:
    name: Dab
    title: Fishmonger
    doing: is rearranging the parsley
    description: A long, mournful man in a spotless apron. He has branched out into baking, and resents how well it is going.
    persona: Gloomy, gentle, and nostalgic about fish, which he speaks of like absent friends.
    greeting: No fish. I like to say it first, it saves us both the hope. There's buns, if you want to see the `list`.
    shrug: I only really know about fish.
    sells: [bun, pasty, tea]
    topics:
      - ask: Is that Maud's kettle?
        keywords: [kettle, maud]
        say: It's one of them. I borrow it to steam the mussels, and then I remember. If you see one, `get kettle` and take it south to her.
      - ask: Do you miss the fish?
        keywords: [fish, haddock, miss]
        say: There was a turbot I'd been after for nine years. I hope he's warm enough, wherever he is.
      - ask: What should I eat?
        keywords: [eat, food, bun, pasty, tea]
        say: Bun for a scratch, pasty for a wound, tea when you've run out of puff. You can eat in a fight. People think it's rude, but they're usually the ones hitting you.

  pim:
    name: Pim
    title: Chandler
    keywords: [oakum, shopkeeper]
    doing: beams at you over a heap of unsold anchors
    description: Small, round and undefeated. He has relabelled the lifebelts as garden ornaments.
    persona: A tireless optimist and salesman, who sees every disaster as a retail opportunity.
    greeting: A customer! Everything you need for the sea, or for where it was. Have a look at the `list`.
    shrug: I don't stock that, but I admire the demand.
    sells: [boathook, oilskin, waders, mittens, twine, tonic]
    topics:
      - ask: What should I buy first?
        keywords: [buy, first, weapon, armour, armor, recommend]
        say: The boathook. Then the oilskin, so that you live to come back for the waders. Don't forget to wear them; you'd be surprised.
      - ask: What will you pay for?
        keywords: [sell, pay, price]
        say: Feathers, spoons, shells, doubloons. Half what they're worth, and I tell you so to your face. That's the Oakum promise.
      - ask: Can I make my own gear?
        keywords: [make, craft, loft, recipe]
        say: Bench is upstairs. Two crab shells and some twine make a buckler. See the `recipes`, and try not to get good at it.

  bettany:
    name: Bettany
    title: Landlady
    doing: is polishing a glass and listening to the floor
    description: She has the forearms of a woman who changes her own barrels, and the look of one who has lately been prevented.
    persona: Warm, loud and nosy. Knows all the gossip and improves it. Will not discuss refunds.
    greeting: You'll be the sea view. Before you say anything, it's a view of where the sea is generally kept.
    shrug: I've not heard that one, and I hear everything.
    sells: [pasty, rum, tea]
    topics:
      - ask: Heard any gossip?
        keywords: [gossip, news, rumour]
        say: Young Neap at the Tide Office hasn't opened his post since he got the job. And there's a mermaid stuck in a pool out past the kelp, being very brave about it at the top of her voice.
      - ask: Are there smugglers here?
        keywords: [smuggler, secret, barrel, passage]
        say: Certainly not. And if you were to `search` the barrel vault you wouldn't find them, and you'd wipe your feet.
      - keywords: [refund, room, money, view]
        say: What a lovely scarf.

  neap:
    name: Neap
    title: Clerk of Tides
    doing: is trying to look like part of the filing
    description: A very young man in a very old collar. He has written "out" in the ledger twenty-two times running, smaller each time.
    persona: Anxious, over-polite, and frightened of envelopes. Suspects that this is all his fault, and is right.
    greeting: We're closed. That is, we're open, but I'd be so grateful if we were closed.
    shrug: I think that would be a different department. I hope so.
    topics:
      - ask: What do you do here?
        keywords: [do, office, ledger]
        say: I write down the tides. And there was one other thing, once a year. Mr Spring did tell me, but he was dying at the time and I didn't like to ask him to repeat it.
      - ask: What is behind the radiator?
        keywords: [radiator, post, letter, envelope]
        say: Warmth.
      - ask: It was one peppercorn, Neap.
        after: arrears
        keywords: [peppercorn, rent]
        say: I've bought a whole jar. I've set up a standing order. I've been opening everything, even things addressed to other people.

  limpet:
    name: Limpet
    title: Sister of Saint Brine
    keywords: [nun]
    doing: is dusting the font, which is the deepest water in the parish
    description: A tiny nun in sea boots. It is said that nobody has ever got her to let go of anything.
    persona: Serene, stubborn and practical. Offers comfort in the form of facts.
    greeting: Come in, child. We are praying for the sea's return, and also, to be safe, for it to return gradually.
    shrug: That is a mystery, by which I mean I don't know.
    sells: [candle]
    topics:
      - ask: What happens if I die?
        keywords: [die, death, dead, killed]
        say: Somebody fetches you back in the barrow and takes a tenth of your purse for the wheel. It is better to `flee`, and then to `rest`. The saint did both, often.
      - ask: Who was Saint Brine?
        keywords: [saint, brine, lobster, window]
        say: She went down to the bottom of the sea and negotiated the lease. People think that is a metaphor.

  ansel:
    name: Ansel
    title: Lighthouse Keeper
    doing: is walking slowly round with the lamp, from habit
    description: Forty years of spiral stairs have left him unable to go anywhere in a straight line, conversation included.
    persona: Kindly and roundabout. Approaches every point in a spiral and arrives at it suddenly.
    greeting: Ah. Now. You'll have come up the stairs. Most do.
    shrug: Well, now, that puts me in mind of something else entirely.
    topics:
      - ask: What can you see from here?
        keywords: [see, view, spiral, sand]
        say: Well, there's the ferry, and the wreck off to the east with the sailors still walking about in it, and the whale. And then due south, where the spiral ends up, there's what I'd have to call the plughole.
      - ask: Is there a quicker way down?
        keywords: [down, rope, quick, stair]
        say: There's the `rope`. There's a quicker way than that, too, but you can only use it once.

monsters:
  gull:
    name: a delinquent gull
    doing: is going through somebody's pockets
    description: It has one yellow eye on your buns and the other on the exits.
    hp: 16
    attack: 3
    verb: pecks
    respawn: 20
    xp: 12
    coins: 2
    loot: { feather: 0.6 }
    defeat: It flaps off, shouting that it knows where you live.
  rat:
    name: a ship's rat
    doing: is standing watch
    description: It has a rolling gait and a tiny tattoo of a larger rat.
    hp: 20
    attack: 4
    verb: bites
    respawn: 20
    xp: 15
    coins: 3
    loot: { twine: 0.3 }
  bosun:
    name: the rats' bosun
    doing: blocks the passage, more or less, chewing a whistle
    description: The size of a terrier, and has clearly eaten one.
    level: 2
    hp: 45
    attack: 6
    verb: bites
    xp: 40
    coins: 12
    loot: { teaspoon: 1 }
    moves:
      - {
          every: 3,
          warning: The bosun fills its lungs.,
          text: It blows the whistle directly into your ear.,
          effect: dazzled,
        }
