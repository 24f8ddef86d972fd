items:
  ticket:
    name: a pink ticket
    description: It says 2.
    type: key
  page:
    name: a page of the lease
    description: Nibbled, but you can make out "the Sea, hereinafter the Wet Part".
    type: quest
  receipt:
    name: a receipt for one peppercorn
    description: Stamped PAID, and worth an ocean.
    type: key

quests:
  supper:
    name: Not One to Complain
    description: Marjorie would like some chowder. It takes two lots of crab meat and samphire from the mussel beds, cooked in the inn's kitchen.
    giver: marjorie
    ask: Can I get you anything?
    keywords: [anything, eat, hungry, chowder, help]
    offer: Oh, I couldn't put you to the trouble. Chowder. Two lots of crab meat and a sprig of samphire from the mussel beds, and do it properly, in the kitchen at the inn. Not too much pepper.
    reminder: I expect the chowder was held up. I'll just sit here and evaporate.
    thanks: It's a bit cold. No, it's lovely, dear, you're very kind, and nobody else came. Take this ring. I had it from an admiral, or most of one.
    objectives:
      - { collect: chowder, text: Cook a bowl of chowder in the inn's kitchen }
    reward: { xp: 150, coins: 25, items: { pearl-ring: 1 } }

  arrears:
    name: The Small Print
    description: Whelk cannot say what Wrackham owes until she has the lease, and the silverfish in Records have it.
    giver: whelk
    after: appeal
    ask: We would like our sea back.
    keywords: [sea, back, appeal, lease, owe]
    offer: Wrackham is in arrears. I can't say by how much without the lease, and the lease is in Records, inside the staff. Three pages. South from the waiting room, then east. Don't stop for the ushers.
    reminder: Three pages, from the silverfish in Records. You may need to be firm.
    thanks: Here we are. 'One sea, with fish, at a yearly rent of one peppercorn.' Is that all? Hold still, there's one on your sleeve, off a pasty. There. Paid in full. Was there anything else?
    objectives:
      - { collect: page, count: 3, text: Recover the lease from the silverfish }
    reward: { xp: 400, coins: 90 }

  bailiff:
    name: High Water
    description: The rent is paid, but the Bailiff is sitting on the tap. He is down the ladder from the Pipe Gallery, past the Pound.
    giver: whelk
    receiver: maud
    after: arrears
    ask: So the sea can come back?
    keywords: [sea, back, tap]
    offer: As soon as the Bailiff has accepted this receipt. He has never accepted one, so you will have to go through the proper channel, which is hitting him. Down the ladder in the gallery. Then tell your harbourmistress. Good luck. I didn't say that.
    reminder: Down the ladder, past the Pound, through the bronze door. Tonics are on the `list`.
    thanks: I've just had a note up the tube. 'Your sea has been released and will be with you in six to eight working weeks.' And look there, at the foot of the gauge. That's a puddle, that is. That's ours. By the power vested in me I name you Tidewaiter of Wrackham. Now put the kettle on.
    gives: { receipt: 1 }
    objectives:
      - { kill: bailiff, text: Present your receipt to the Bailiff }
    reward: { xp: 800, coins: 300, items: { chain-of-office: 1 } }
    send: { package: Tide.Forecast, data: { state: turning, feet: 0.1 } }
