format: 1
name: Low Water
description: >-
  Eleven days ago the tide went out at Wrackham, and it has not come back. Someone ought to go and
  ask.

banner: |
  ~~~~~~~~ ~~~~~~ ~~~~  ~~   ~     ~
         L O W   W A T E R
  ..:..::...:.::..:...::..:..:...:..

welcome: >-
  You came for a week by the sea. The sea is not in. Coloured words can be clicked or typed, and
  `help` lists the rest. The harbourmistress seems to want a word: `talk maud`.

death: >-
  Everything goes grey and quiet. You come round on the quay in a wheelbarrow, with a label tied to
  your wrist that says FOUND.

start: quay
coins: 5
kit: { bun: 3, postcard: 1, scarf: 1 }

help:
  start: >-
    Begin with Maud on the quay: `talk maud`, then pick what to say by its number. `quests` always
    shows what to do next and who has work. If you are lost, `recall` takes you back to the quay.
  fighting: |-
    Look at a monster to learn your chances, then attack it. Blows fall every two seconds by themselves; between them you can use your `skills`, eat something or `flee`. Afterwards, `rest`.
    To keep together, follow a friend by name. Anyone may `assist` in a fight, and everyone in it gets the whole reward, with no corpse to loot. Dying costs a tenth of your coins and some dignity.
  places: >-
    The town of Wrackham is safe, apart from the gulls and the inn's cellar. South of the quay is the
    Long Dry, where the sea was, which grows worse the further out you go. North of the gate is Gannet
    Down. Where a description mentions a draught, `search`.

packages:
  - name: Tide
    version: 1
    messages: [Forecast]
