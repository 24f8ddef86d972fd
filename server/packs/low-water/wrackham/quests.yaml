items:
  kettle:
    name: Maud's kettle
    description: Copper, dented, and stamped PROPERTY OF THE HARBOUR AUTHORITY. She has dozens, and Dab has borrowed them all.
    type: quest
    weight: 1

quests:
  kettle:
    name: First Things First
    description: Maud cannot face the crisis without tea. Her kettle is in the Fish Market, north of the quay.
    giver: maud
    ask: Can I help?
    keywords: [help, kettle, yes, ok, okay, sure]
    offer: You can. There is an order to an emergency, and it starts with tea. Dab has my kettle in the market. Go `north`, `get kettle`, come back `south` and talk to me.
    reminder: I see no kettle. It's `north` in the market, then `get kettle`, then `south` to me.
    thanks: That's the one. Eleven days, and you're the first person to go and fetch something back. Take this hat, it makes you look official. Now, there's a bigger job, when you're ready.
    objectives:
      - { collect: kettle, text: Fetch the kettle from the Fish Market }
    reward: { xp: 30, coins: 15, items: { souwester: 1 } }

  rats:
    name: All Ashore
    description: The ships' rats have taken over the cellar of the Patient Herring, down through the trapdoor.
    giver: bettany
    ask: What is that noise downstairs?
    keywords: [noise, rat, cellar, downstairs]
    offer: Rats. Off the boats. I wouldn't mind, but they've started piping me aboard. Go `down` and see off four of them, and the rest will take the hint. If it goes badly, flee, and have a rest.
    reminder: I can still hear shanties. Four rats, `down` the trapdoor.
    thanks: Listen to that. Nothing! Here, have these boots out of lost property. And if you felt a draught down there, no you didn't.
    objectives:
      - { kill: rat, count: 4, text: See off the rats in the cellar }
    reward: { xp: 50, coins: 20, items: { sea-boots: 1 } }

  enquiries:
    name: Last Seen Heading South
    description: Maud wants statements from the three people who ought to have noticed the sea leaving.
    giver: maud
    after: kettle
    ask: What is the bigger job?
    keywords: [bigger, statement, witness, help]
    offer: Finding the sea. We'll do it properly, with statements. Ask Neap at the Tide Office, off the square. Ask Ansel, up the lighthouse to the east. And ask Captain Osk, who was on it at the time; he's down the steps. Look in at the inn on your way, Bettany has a rat problem and you need the practice.
    reminder: Neap in the Tide Office, Ansel up the lighthouse, Osk on his ferry. Your `quests` will say who's left.
    thanks: Letters, a gurgle and a crab in a hat. I don't like it. This wants science. Go north through the gate and up Gannet Down to Doctor Perigee at the observatory, and buy yourself a decent weapon first.
    objectives:
      - talk: neap
        text: Question Neap, in the Tide Office east of Clock Square
        say: A statement? I know nothing about it. There have been no letters. Certainly none marked FINAL DEMAND, and they weren't wet.
      - talk: ansel
        text: Question Ansel, at the top of the lighthouse
        say: Well, it was a Tuesday, or it became one. And the sea went out, and then it went round. Round and round, away to the south. And then, and I've not told this to anyone, it gurgled.
      - talk: osk
        text: Question Osk, on the ferry west of the harbour bed
        say: I was half a cable out when a crab the size of a chapel came up alongside, in a bowler hat, and asked was I the owner of this ocean. I said I was only using it. He stuck a label on it and off it went.
    reward: { xp: 90, coins: 30, items: { pasty: 2 } }
