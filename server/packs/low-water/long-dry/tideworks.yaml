area: The Long Dry

rooms:
  waiting-room:
    name: The Tideworks Waiting Room
    description: >-
      Green tiles, hard chairs, and magazines from before the invention of the wheel. A board says NOW
      SERVING 2. Enquiries are west. To the south, behind a notice saying STAFF ONLY, something vast
      is ticking. A pneumatic `tube` is labelled WRACKHAM.
    details:
      magazines: '"Legs: Are They Worth It?"'
    exits:
      south: gallery
      west: enquiries
      tube:
        {
          to: tide-office,
          portal: true,
          travel: There is a thump and nine miles of darkness. You come out behind a radiator.,
        }

  enquiries:
    name: Enquiries
    description: >-
      A counter worn into hollows by the elbows of the desperate. There is a bell, with the clapper
      removed, and a pen on a chain that stops just short of the forms.
    npcs: [whelk]
    exits: { south: pump-hall }

  gallery:
    name: The Pipe Gallery
    environment: cave
    description: >-
      Pipes as wide as streets run off in every direction, stencilled EBB, FLOOD, SPRING and MISC. All
      are cold. Records are east and the pumps west, and a ladder goes down towards a blue glow.
    monsters: [usher]
    exits: { east: records, west: pump-hall, down: sump }

  pump-hall:
    name: The Pump Hall
    environment: cave
    description: >-
      Two beam engines the size of hills, named In and Out. Out is still warm. A thin silver cable
      goes up through the roof, and tugs hopefully every few seconds; the tag on it says MOON.
    monsters: [usher]

  records:
    name: Records
    description: >-
      Every wave there has ever been is filed here, by height. The silverfish have been eating the
      paperwork for so long that they have grown as big as hounds and acquired a grasp of procedure.
      Behind the last cabinet is a draught that smells of toast.
    monsters: [silverfish, silverfish, silverfish]
    exits:
      east: { to: canteen, hidden: The cabinet marked MISCELLANEOUS RIPPLES rolls aside. }

  canteen:
    name: The Staff Canteen
    description: >-
      So this is where everybody is. Two hundred molluscs look up from their elevenses, which began in
      the Bronze Age, and then look down again. Nobody stops you helping yourself.
    items: [{ item: tonic, regrow: 300 }, { item: tea, regrow: 300 }]

  sump:
    name: The Sump
    environment: cave
    description: >-
      The bottom of the bottom of the sea. There is a mop. Blue light wavers on the ceiling, coming
      from the south, and your ears have begun to feel the nearness of something very heavy.
    exits: { south: pound }

  pound:
    name: The Pound
    environment: water
    description: >-
      One wall is glass, and behind it is the sea. All of it, folded. Shoals hang in the blue like
      coats in a cloakroom, and a whale turns over with a label tied to its tail. When you put your
      hand on the glass, the whole ocean comes and leans against it.
    details:
      sea: Near the front is a large turbot, who looks as if he would like to be remembered to someone.
    exits: { east: antechamber }

  antechamber:
    name: Outside the Bailiff's Office
    description: >-
      A bench, a hat stand with one enormous peg, and a bronze door. This is a good place to `rest`,
      count your tonics and wait for a friend. Scratched on the bench are the words WHEN HE RAISES THE
      STAMP, DRINK SOMETHING.
    exits:
      east:
        to: stopcock
        door: bronze door
        key: receipt
        refusal: A plate on it says NO ADMITTANCE WITHOUT PROOF OF PAYMENT. Try Enquiries.

  stopcock:
    name: The Great Stopcock
    environment: cave
    description: >-
      A domed chamber, and in the middle of it a tap. It is a perfectly ordinary tap, forty feet high.
      Red tape has been wound round the handle in a thick cocoon. In the floor is an `overflow`, marked
      TO QUAY.
    monsters: [bailiff]
    exits:
      overflow:
        {
          to: quay,
          portal: true,
          travel: A single bucketful of sea has been released on account. It carries you all the way home.,
        }
