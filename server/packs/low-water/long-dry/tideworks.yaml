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
      board: As you watch, it flickers, and goes back to 1.
      notice: STAFF ONLY. Nobody has ever checked.
      chairs: Designed by something with no spine, from a description.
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
    details:
      bell: You press it. There is a small, clear absence.
      pen: It does not work either.
      forms: They are for requesting a longer chain.
      counter: One pair of hollows is a saint's.
    npcs: [whelk]
    exits: { south: pump-hall }

  gallery:
    name: The Pipe Gallery
    environment: cave
    description: >-
      Pipes as wide as streets run off in every direction, stencilled EBB, FLOOD, SPRING and MISC. All
      are cold. Records are east and the pumps west, and a ladder goes down towards a blue glow.
    details:
      pipes: You knock on MISC. After a while, something knocks back.
      ladder: It goes `down`. The rungs are spaced for somebody with more legs.
      glow: It moves like light on a ceiling, on the first morning of a holiday.
    monsters: [usher]
    exits: { east: records, west: pump-hall, down: sump }

  pump-hall:
    name: The Pump Hall
    environment: cave
    description: >-
      Two beam engines the size of hills, named In and Out. Out is still warm. A thin silver cable
      goes up through the roof, and tugs hopefully every few seconds; the tag on it says MOON.
    details:
      engines: In has a dust sheet over it.
      cable: You give it a tug. A long way up, something is overjoyed.
      tag: MOON. DO NOT USE FOR WASHING.
    monsters: [usher]

  records:
    name: Records
    description: >-
      Every wave there has ever been is filed here, by height. The silverfish have been eating the
      paperwork for so long that they have grown as big as hounds and acquired a grasp of procedure.
      Behind the last cabinet is a draught that smells of toast.
    details:
      cabinets: The last one stands on castors, and there are crumbs. It might be worth a `search`.
      waves: You look up the one that knocked you over when you were five. It has a commendation.
      paperwork: What is left is mostly margins.
    monsters: [silverfish, silverfish, silverfish]
    exits:
      east: { to: canteen, hidden: The cabinet marked MISCELLANEOUS RIPPLES rolls aside. }

  canteen:
    name: The Staff Canteen
    description: >-
      So this is where everybody is. Two hundred molluscs look up from their elevenses, which began in
      the Bronze Age, and then look down again. Nobody stops you helping yourself.
    details:
      molluscs: One of them is about to reach for a biscuit. Come back in the spring.
    items: [{ item: tonic, regrow: 300 }, { item: tea, regrow: 300 }]

  sump:
    name: The Sump
    environment: cave
    description: >-
      The bottom of the bottom of the sea. There is a mop. Blue light wavers on the ceiling, coming
      from the south, and your ears have begun to feel the nearness of something very heavy.
    details:
      mop: Somebody down here is an optimist.
      light: It comes from the `south`, and it has fish in it.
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
      glass: Cold, and humming. A shoal turns all at once to see whether you have come to collect them.
      whale: It has been given a number, and is being very good.
      label: LOT 2. ONE WHALE, AS SEEN.
      turbot: He has the look of one who has been getting away for nine years, and misses it.
    exits: { east: antechamber }

  antechamber:
    name: Outside the Bailiff's Office
    description: >-
      A bench, a hat stand with one enormous peg, and a bronze door. This is a good place to `rest`,
      count your tonics and wait for a friend. Scratched on the bench are the words WHEN HE RAISES THE
      STAMP, DRINK SOMETHING.
    details:
      bench: Lower down, fainter, it says BRING A FRIEND.
      words: They were scratched in a hurry, by someone who had not.
      peg: It would take a bowler hat about the size of a bandstand.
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
    details:
      tap: It is marked C. You would not care to meet the other one.
      tape: Miles of it, tied off in a bow that has been countersigned.
    monsters: [bailiff]
    exits:
      overflow:
        {
          to: quay,
          portal: true,
          travel: A single bucketful of sea has been released on account. It carries you all the way home.,
        }
