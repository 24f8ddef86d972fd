npcs:
  osk:
    name: Osk
    title: Ferry Captain
    doing: stands at the wheel, making small corrections
    description: He has never abandoned a crossing and is not going to start over a technicality.
    persona: Gruff and dignified. Insists that the ferry is under way and merely making poor time.
    greeting: Stand behind the line, please, while the vessel is in motion.
    shrug: Do not distract the helmsman.
    topics:
      - ask: When do we arrive?
        keywords: [arrive, when, time, late]
        say: Ten past eight. I have not said which.
      - ask: What is out on the sands?
        keywords: [sand, danger, crab, eel, wreck, south]
        say: Crabs, who'll leave you be. Eels in the kelp, who won't if you stand about. Keep out of the wreck's hold until you've some weight behind you. Look at a thing before you hit it, is my advice, and it's served me through two marriages.

  marjorie:
    name: Marjorie
    title: Mermaid
    doing: is sitting in the pool with most of her tail over the side
    description: A mermaid of a certain age, in a cardigan. She only shut her eyes for five minutes.
    persona: Grand, put-upon and talkative. Insists that she never complains. Feuding with the shrimps.
    greeting: Don't mind me. I'm not one to complain. I have been in this puddle for eleven days with nothing to eat but the neighbours, and I haven't said a word.
    shrug: I'm sure that's very interesting for people with legs.
    topics:
      - ask: Do you lure sailors?
        keywords: [lure, sailor, sing, song]
        say: I'm retired. I did the Prudent Venture, you know. I wasn't even singing, I was calling the cat.
      - ask: Who took the sea?
        keywords: [sea, took, bailiff, crab]
        say: The Bailiff, dear. Dreadful creature. He can only hit one person at a time, so take a friend.

  whelk:
    name: Whelk
    title: Enquiries Clerk
    doing: is very gradually putting up a sign that says POSITION CLOSED
    description: An elderly whelk in half-moon spectacles. She has worked here since the sea was a pilot scheme.
    persona: Slow, exact and secretly on the player's side. Speaks in the language of official letters.
    greeting: Your enquiry is important to us, geologically speaking.
    shrug: That would be a matter for the Deep, and the Deep is at lunch.
    sells: [tonic, tea]
    topics:
      - ask: What is this place?
        keywords: [place, tideworks, here]
        say: The Tideworks. Did you think it went in and out by itself? Twice a day? On time?
      - ask: How do I beat the Bailiff?
        keywords: [beat, bailiff, fight]
        say: I couldn't possibly advise you to be level seven, wear everything you own and take four or five tonics. They are on the `list`, for unrelated reasons.

monsters:
  crab:
    name: a shore crab
    doing: is sidling about as though it owned the place
    description: As wide as a tea tray. It has come into a great deal of land and is being unbearable.
    level: 2
    hp: 30
    attack: 6
    defence: 4
    verb: pinches
    respawn: 25
    xp: 26
    coins: 4
    loot: { crab-meat: 1, crab-shell: 0.6 }
  eel:
    name: a conger eel
    doing: lies in the damp, being mistaken for kelp
    description: Seven feet of neck.
    level: 3
    hp: 52
    attack: 8
    verb: bites
    aggressive: true
    xp: 45
    coins: 6
    loot: { teaspoon: 0.5 }
    moves:
      - { every: 3, text: The eel ties itself round your leg and pulls., effect: stung }
  sailor:
    name: a drowned sailor
    doing: is working the pump, dripping
    description: Mostly barnacle now, but he has kept his cheerful disposition and his belaying pin.
    level: 5
    hp: 85
    attack: 13
    defence: 2
    verb: clouts
    xp: 85
    coins: 12
    loot: { doubloon: 0.3, rum: 0.3 }
    defeat: He falls apart, and starts looking for his hands.
  purser:
    name: the drowned purser
    doing: is clutching a small pink ticket and composing a sentence
    description: Nothing holds him together but a sense of having been badly treated.
    level: 5
    hp: 140
    attack: 13
    defence: 3
    verb: slashes
    xp: 180
    coins: 40
    loot: { ticket: 1, cutlass: 1 }
    moves:
      - {
          every: 4,
          warning: The purser clears what is left of his throat.,
          text: He reads you page four hundred and six.,
          power: 1.3,
          effect: dazzled,
        }
    defeat: '"I shall be mentioning this," he says, and subsides.'
  silverfish:
    name: a senior silverfish
    doing: is digesting a memorandum
    description: It has eaten so many regulations that it is technically in charge.
    level: 5
    hp: 95
    attack: 15
    verb: nips
    respawn: 25
    xp: 100
    coins: 14
    loot: { page: 0.8 }
  usher:
    name: a clockwork usher
    doing: ticks towards you with one hand raised
    description: A brass lobster in a peaked cap, built to ask whether you have an appointment.
    level: 6
    hp: 110
    attack: 17
    defence: 8
    verb: escorts
    aggressive: true
    respawn: 45
    xp: 130
    coins: 18
    loot: { cog: 0.6 }
    defeat: It runs down in the middle of the word "sir".
  bailiff:
    name: the Bailiff
    keywords: [crab, hermit]
    doing: squats over the tap in a bowler hat, filling most of the room
    description: A hermit crab who has outgrown every shell in the sea and now lives in a repossessed chapel. One claw holds a rubber stamp the size of a door. He has never given anything back.
    level: 7
    hp: 420
    attack: 19
    defence: 6
    verb: serves
    respawn: 60
    xp: 600
    coins: 150
    loot: { doubloon: 1, cog: 1 }
    moves:
      - {
          every: 5,
          warning: The Bailiff inks his stamp and raises it to the roof.,
          text: The stamp comes down. It says REFUSED.,
          power: 2.2,
        }
      - { every: 3, text: The Bailiff adds his costs., effect: overdue }
    defeat: He reads your receipt, both sides, and withdraws into his chapel. One claw comes out and snips the red tape. Far overhead, something begins to drip.
