npcs:
  wren:
    name: Wren
    title: Shepherd
    doing: is counting on her fingers and yawning
    description: About twelve years old, with a crook twice her height and the manner of a tired head of department.
    persona: A solemn, sleepy child who regards sheep as colleagues with poor judgement.
    greeting: Twenty-nine, thirty... oh, now I've lost it. It doesn't matter. They aren't there anyway.
    shrug: Is that a town thing?
    topics:
      - ask: Is the ram dangerous?
        keywords: [ram, gerald]
        say: Gerald? Only from the front. He paws the ground first, so you do get notice.
      - ask: What is in the wood?
        keywords: [wood, boar, tusk, spring, tonic]
        say: Boars. Their tusks make good harpoons. Past them there's woundwort, and if you've honey from the bee garden you can `craft tonic` on the spot. I'd not go up against anything big without some.

  perigee:
    name: Perigee
    title: Astronomer
    keywords: [doctor]
    doing: is glaring into the wrong end of a pencil
    description: Doctor Perigee has ink on her nose and three pairs of spectacles in her hair, and is looking for her spectacles.
    persona: Fast, brilliant and impatient. Fiercely protective of the moon, which she feels has been unfairly blamed.
    greeting: It is not the moon. If you have come all the way up here to say 'have you thought about the moon', there is a cliff just outside.
    shrug: Insufficient data. Also, I wasn't listening.
    topics:
      - ask: Have you thought about the moon?
        keywords: [moon]
        say: The moon has been pulling exactly as hard as usual, poor thing, with nothing on the other end. It's like watching someone walk a lead.
      - ask: Is there a quick way back to town?
        keywords: [quick, back, town, portal, stone]
        say: The portal at the stones, east of my door. It is scientifically impossible and I take it on Fridays.

monsters:
  ram:
    name: a resentful ram
    keywords: [gerald]
    doing: is staring at you as if you were a gate
    description: His whole flock has left him for some lights, and he would like to discuss it with his forehead.
    level: 2
    hp: 38
    attack: 6
    verb: butts
    xp: 28
    coins: 4
    moves:
      - {
          every: 3,
          warning: The ram backs off and paws the ground.,
          text: The ram arrives.,
          power: 1.8,
        }
    defeat: He sits down, and seems to feel better for having talked about it.
  wisp:
    name: a will-o'-the-wisp
    keywords: [light]
    doing: bobs invitingly over the deepest part
    description: A ball of marsh gas with leadership qualities.
    level: 3
    hp: 42
    attack: 8
    verb: scorches
    respawn: 25
    xp: 42
    coins: 7
    moves:
      - { every: 4, text: The wisp flares white., effect: dazzled }
    defeat: It goes out with a small, rude noise.
  boar:
    name: a leaning boar
    doing: is rooting about at forty degrees
    description: Born and raised in this wood, it can only charge in curves. It allows for that.
    level: 4
    hp: 72
    attack: 11
    defence: 2
    verb: gores
    aggressive: true
    xp: 65
    coins: 8
    loot: { tusk: 0.7 }
    moves:
      - {
          every: 4,
          text: The boar comes round in a long and terrible arc.,
          power: 1.4,
          effect: bleeding,
        }
  gannet:
    name: the Great Gannet
    keywords: [bird]
    doing: sits on something shiny, looking down its whole length at you
    description: Twelve feet from tip to tip, with a face like a pair of shears that has been told bad news.
    level: 4
    hp: 105
    attack: 11
    verb: stabs
    xp: 130
    coins: 25
    loot: { lens: 1, teaspoon: 1 }
    moves:
      - {
          every: 4,
          warning: The gannet climbs until it is a speck. Now would be the time to eat something.,
          text: It folds its wings and comes down like a dropped javelin.,
          power: 2,
        }
    defeat: It stalks to the far side of the nest and pretends that it meant to.
