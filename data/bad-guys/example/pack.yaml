# An example expansion: four quick schemes, and a tougher first hero.
game: bad-guys
format: 2
name: Petty Crimes
based-on: standard

schemes:
  - {name: Sticky Coins, colour: cash, edges: 3, points: 4, effects: steal 2 points from the leader, copies: 2, picture: piggy-bank-job, flavour: Glued to the pavement.}
  - {name: Hide the Remote, colour: tech, edges: 3, copies: 2, picture: slow-wifi, flavour: Not under the cushion.}
  - {name: Salt for Sugar, colour: chemicals, edges: 3, copies: 2, picture: decaf-switch, flavour: Enjoy your tea.}
  - {name: Start a Rumour, colour: secrets, edges: 3, points: 4, effects: each rival discards a tile, copies: 2, picture: diary-leak, flavour: You didn't hear it from me.}

heroes:
  - {name: Kid Ketchup, strength: 7}
