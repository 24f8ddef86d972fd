area: Gannet Down

rooms:
  drove-road:
    name: The Drove Road
    environment: road
    description: >-
      White chalk between banks of gorse, with larks going up on either side like small alarms.
      There is pasture to the west and a humming to the east. Behind you, Wrackham stands at the edge
      of its beach like someone who has been stood up.
    details:
      larks: One goes off just beside you. There is no way to stop it.
      gorse: In flower, and armed.
    exits: { north: crossroads, east: hives, west: pasture }

  pasture:
    name: Wren's Pasture
    environment: field
    description: >-
      Short turf, long views, and noticeably fewer sheep than there are dents in the grass. Hoofprints
      lead north towards the bog in single file. A hut on wheels stands to the west.
    details:
      hoofprints: They go `north`, evenly spaced, like those of sheep who have made up their minds.
      dents: Thirty-one, each the shape of a sheep with no worries.
    monsters: [ram]
    exits: { north: bog, west: hut }

  hut:
    name: The Shepherd's Hut
    description: >-
      A stove, a bunk and a shelf of improving books. The wall is covered in tally marks, each row
      trailing off into a line where the counter fell asleep.
    details:
      books: Teach Yourself Staying Awake has a bookmark at page two.
      marks: The best attempt reaches thirty and then goes through the skirting board.
      stove: Small, black and the only one here doing a full day's work.
      bunk: Wren is careful not to look at it.
    npcs: [wren]

  hives:
    name: The Bee Garden
    environment: field
    description: >-
      Six straw hives in the lee of a wall. The custom here is to tell the bees all important news,
      and since being told about the sea they have been making honey as if for a siege. With
      woundwort from the spring, it makes a tonic.
    details:
      bees: They are going in with pollen and coming out with lists.
      hives: One has sandbags.
    items: [{ item: honey, regrow: 120 }]
    exits: { north: wood-edge }

  crossroads:
    name: Gibbet Cross
    environment: road
    description: >-
      Four ways meet under an old gibbet, from which the parish has hung a basket of geraniums. The
      arms of the fingerpost read WOOD, BOG, SCIENCE and, to the south, HOME IF YOU HAVE ANY SENSE.
    details:
      fingerpost: WOOD is `east`, BOG is `west` and SCIENCE is `north`, uphill, as usual.
      gibbet: Last used for a man who took cuttings.
      geraniums: They were given a fair trial.
    exits: { north: switchback, east: wood-edge, west: bog }

  wood-edge:
    name: Edge of the Leaning Wood
    environment: forest
    description: >-
      Every tree here grew bent double under the wind off the sea. Now that it has dropped they look
      as though they are all hunting for the same lost earring. Something has been ploughing the path
      to the east with its face.
    details:
      trees: One sapling has tried standing up straight, and the others are not speaking to it.
      path: Turned over to a depth of one snout.
    exits: { east: leaning-wood }

  leaning-wood:
    name: The Leaning Wood
    environment: forest
    description: >-
      Green dusk, at an angle. After a minute you find that you are leaning too. There is smoke to the
      north, and from the east a sound you have not heard since you arrived, which is water.
    details:
      smoke: It rises straight up, and looks wrong.
      trees: You find that you can look them in the eye by putting your head on your shoulder.
    monsters: [boar]
    exits: { north: clearing, east: spring }

  clearing:
    name: The Charcoal Clearing
    environment: forest
    description: >-
      A turf mound smokes gently in a ring of stumps. The charcoal burner is up a tree, where he has
      been since the boar came, and he has made it quite nice. He lowers a hand to wave.
    details:
      burner: He has curtains up there.
      mound: It has to be watched day and night, which he says is easier from above.
      stumps: All cut on the slant, so that nobody can sit down.
      tree: It has a number on it now, and a boot scraper.
    monsters: [boar]
    items: [{ item: tea, regrow: 600 }]

  spring:
    name: The Source
    environment: water
    description: >-
      The River Wrack comes out from under a fern, an inch deep and full of purpose. Nobody has had
      the heart to tell it.
    details:
      river: It sets off downhill, rehearsing what it will say when it gets there.
      fern: It takes a good deal of the credit.
    items: [{ item: woundwort, regrow: 120 }]

  bog:
    name: Maybe Bog
    environment: swamp
    description: >-
      Named for the answer to whether any given part will bear your weight. Pale lights drift over
      the rushes, with the air of knowing a short cut. Tufts of wool lead west.
    details:
      lights: They bob a little way off, then wait, like a dog with a bad idea.
      wool: Left on the thorns at regular intervals, going `west`. It may be a tithe.
      rushes: They are standing on something. It does not follow that you can.
    monsters: [wisp]
    exits: { west: bog-heart }

  bog-heart:
    name: The Heart of the Bog
    environment: swamp
    description: >-
      Thirty-one sheep stand on a tussock meant for six, gazing up at the lights with the shining
      faces of people who have joined something.
    details:
      sheep: They have given up all their worldly goods, which was wool.
      tussock: It is going down about an inch an hour. The sheep regard this as a test.
      lights: Close to, they have nothing much to say. It has done them no harm.
    monsters: [wisp, wisp]

  switchback:
    name: The Switchback
    environment: hills
    description: >-
      The road folds itself up the hillside like a dropped ribbon. At each bend is a bench in memory
      of someone who nearly made it to the next.
    details:
      benches: IN MEMORY OF ALBERT, WHO SAID HE WAS FINE.
      road: You can see the piece you were on ten minutes ago. You could touch it.
    exits: { up: shoulder }

  shoulder:
    name: The Shoulder of the Down
    environment: hills
    description: >-
      Wind, thyme and sky. The observatory is north, behind a door with a great many notices about
      wiping things. East stands a ring of stones. A ledge goes west along the cliff, whitewashed by
      something with a large capacity.
    details:
      notices: WIPE YOUR FEET. WIPE YOUR HANDS. WIPE THAT LOOK OFF YOUR FACE, IT IS NOT THE MOON.
      ledge: Whatever lives to the `west` is very large. Look at it before you pick a fight.
      thyme: It smells of Sunday dinner for half a mile.
    exits:
      north: { to: observatory, door: green door }
      east: stones
      west: eyrie

  stones:
    name: The Nine Commuters
    environment: ruins
    description: >-
      Nine grey stones stand in a line, all facing the same way and not speaking. Legend says that
      they were turned to stone while waiting. Between the first two the air wobbles like the air over
      a stove, and smells of the quay: a `portal`, and apparently on time.
    details:
      stones: The fourth has a stone newspaper, and the fifth is reading it.
      air: Through the wobble you can make out a very small Maud. The `portal` goes one way only.
    exits:
      portal:
        {
          to: quay,
          portal: true,
          travel: There is a lurch and a smell of wet coats. Somebody asks to see your ticket and then thinks better of it.,
        }

  eyrie:
    name: The Eyrie
    environment: mountain
    description: >-
      A nest as wide as a cart, built of oars, corsets and one entire deckchair, on the brink of three
      hundred feet of nothing. Its owner collects bright things, and has not been able to dive for
      eleven days. It is in a mood.
    details:
      nest: Lined with the softer parts of a brass band.
      deckchair: Put up correctly, which no human has ever managed.
      oars: No two from the same boat. Somewhere a whole fleet is going round in circles.
    monsters: [gannet]
    items: [teaspoon]

  observatory:
    name: The Observatory
    description: >-
      A brass model of the heavens fills the room, ticking. Someone has been checking the little moon
      with callipers, and has tied a note to it that says NOT YOU. Iron steps lead up to the dome.
    details:
      model: You duck as Saturn comes round.
      note: On the back it says NOR YOU, with an arrow to the sun.
      moon: The size of a plum, and cleared of all suspicion.
      callipers: Bent, as if thrown.
    exits: { up: dome }

  dome:
    name: The Dome
    description: >-
      A slot of daylight, and a telescope as long as a bowsprit, which for the first time in its life
      is pointing down. Calculations cover the walls, the floor and part of a sandwich.
    details:
      telescope: You put your eye to it, and see a very large plug.
      calculations: They go round the room twice and come out at a drawing of a bath.
      sandwich: Cheese. She cannot eat it until she has carried the four.
    npcs: [perigee]
