items:
  lens:
    name: the telescope's lens
    description: As big as a dinner plate, and still warm. The gannet had hopes of it.
    type: quest
    weight: 1

quests:
  wisps:
    name: Led Astray
    description: Wren's sheep have followed the lights into Maybe Bog, north of her pasture.
    giver: wren
    ask: Where are your sheep?
    keywords: [sheep, flock, bog, wisp, light]
    offer: They've gone after the lights in the bog. It used to be too misty to see them, but the mist came off the sea. Put out three and the flock will come home and say they were never really into it.
    reminder: Three lights. North of the pasture. Walk where the sheep didn't sink.
    thanks: I can hear them sulking from here. Thank you. Have the bellwether's bell; she's shown she can't be trusted with it.
    objectives:
      - { kill: wisp, count: 3, text: Put out the wisps in Maybe Bog }
    reward: { xp: 140, coins: 30, items: { bellwether: 1 } }

  lens:
    name: A Bird's-Eye View
    description: The Great Gannet has taken the observatory's lens to its eyrie, west of the shoulder of the Down.
    giver: perigee
    after: enquiries
    ask: Maud sent me about the sea.
    keywords: [maud, sea, lens, telescope]
    offer: There is a sign out there on the sand, nine miles off, and I could read it in a moment if a gannet were not trying to hatch my lens. West along the ledge. It is a very large gannet, so be level four or bring a friend. The shepherd may have something to toughen you up.
    reminder: Lens. Gannet. Out of the door and west. I can draw a diagram, but it would just be an arrow.
    thanks: "Give it here. Left a bit. There! It says: THIS SEA HAS BEEN REPOSSESSED. APPEALS BELOW, BY TICKET ONLY. Ha! I told them it wasn't the moon."
    objectives:
      - { collect: lens, text: Win the lens back from the Great Gannet }
    reward: { xp: 220, coins: 50, items: { tonic: 2 } }

  appeal:
    name: By Ticket Only
    description: Appeals are heard under the Plughole, at the far south of the Long Dry. The only ticket belongs to the purser of the wreck, east of the sandbar.
    giver: perigee
    receiver: whelk
    after: lens
    ask: Where do I get a ticket?
    keywords: [ticket, appeal, sign]
    offer: The machine by the hatch is empty, I can see it from here. But the purser of the Prudent Venture went down with a ticket in his hand, meaning to complain, and he's still in his cabin. The wreck is east of the sandbar. Then go due south and down the hole. You'll want to be level five.
    reminder: Wreck, purser, ticket, hole. Take the portal at the stones, it will save you the hill.
    thanks: Number two? We called you in the reign of the last queen but four. Never mind, you're here now. How can I fail to help?
    objectives:
      - { collect: ticket, text: Relieve the purser of his ticket }
    reward: { xp: 320, coins: 60 }
