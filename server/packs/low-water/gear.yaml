items:
  cargo-hook:
    name: a cargo hook
    description: A question mark in steel. Few argue with it.
    type: weapon
    slot: mainHand
    weight: 2
    value: 6
    bonus: { attack: 2 }
  dowsing-rod:
    name: a dowsing rod
    description: It has pointed due south for eleven days, trembling like a dog at a door.
    type: weapon
    slot: mainHand
    weight: 1
    value: 6
    bonus: { attack: 2 }
  oyster-knife:
    name: an oyster knife
    description: Short, plain and persuasive.
    type: weapon
    slot: mainHand
    weight: 0.5
    value: 6
    bonus: { attack: 2 }
  boathook:
    name: a boathook
    description: Six feet of ash, for keeping things at a polite distance.
    type: weapon
    slot: mainHand
    weight: 3
    value: 40
    bonus: { attack: 5 }
  cutlass:
    name: the purser's cutlass
    description: Two centuries under water, and he kept the receipt.
    type: weapon
    slot: mainHand
    weight: 3
    value: 120
    bonus: { attack: 9 }
  harpoon:
    name: a tusk harpoon
    description: A boar's tusk lashed to driftwood. It retains the boar's outlook.
    type: weapon
    slot: mainHand
    weight: 3
    value: 60
    bonus: { attack: 7 }
  gansey:
    name: a navy gansey
    description: Knitted so tightly that it can stand up by itself.
    keywords: [jumper, sweater]
    type: armor
    slot: chest
    weight: 2
    value: 6
    bonus: { defence: 1 }
  scarf:
    name: a holiday scarf
    description: Striped, and optimistic. You packed it for the sea breeze.
    type: armor
    slot: amulet
    weight: 0.2
    value: 2
    bonus: { hp: 2 }
  souwester:
    name: a yellow sou'wester
    description: Proof against any sea, as the last eleven days have shown.
    keywords: [hat]
    type: armor
    slot: head
    weight: 0.5
    value: 12
    bonus: { defence: 2 }
  oilskin:
    name: an oilskin coat
    description: It creaks when you breathe, and smells of linseed and resolve.
    type: armor
    slot: chest
    weight: 4
    value: 50
    bonus: { defence: 4 }
  mittens:
    name: a pair of gutting mittens
    description: Washed, says the label, more than once.
    keywords: [gloves]
    type: armor
    slot: hands
    weight: 0.5
    value: 14
    bonus: { defence: 1, attack: 1 }
  waders:
    name: a pair of waders
    description: Greatly reduced.
    type: armor
    slot: legs
    weight: 3
    value: 24
    bonus: { defence: 2 }
  sea-boots:
    name: a pair of sea boots
    description: Left at the inn by a guest who said he would only be a minute.
    type: armor
    slot: feet
    weight: 2
    value: 20
    bonus: { defence: 2, sp: 3 }
  buckler:
    name: a crab-shell buckler
    description: It did not save the crab, but the crab did not have a strap.
    keywords: [shield]
    type: armor
    slot: offHand
    weight: 2
    value: 24
    bonus: { defence: 3 }
  pearl-ring:
    name: a pearl ring
    description: Hold it to your ear and you can hear Marjorie complaining.
    type: armor
    slot: ring
    value: 50
    bonus: { hp: 8, mp: 6 }
  smugglers-ring:
    name: a smuggler's ring
    description: Engraved on the inside with the words NOTHING TO DECLARE.
    type: armor
    slot: ring
    value: 40
    bonus: { attack: 2, carry: 10 }
  bellwether:
    name: the bellwether's bell
    description: Wearing it, you feel that others ought to follow you.
    type: armor
    slot: amulet
    weight: 0.5
    value: 50
    bonus: { hp: 12, sp: 6 }
  diving-helmet:
    name: a brass diving helmet
    description: Overdressed for the conditions, but nothing gets in.
    type: armor
    slot: head
    weight: 6
    value: 110
    bonus: { defence: 5 }
  chain-of-office:
    name: the Tidewaiter's chain
    description: The town's highest honour. It used to be attached to a plug.
    type: armor
    slot: amulet
    weight: 1
    value: 400
    bonus: { hp: 25, attack: 4, defence: 4 }
