# An example expansion: four new cards, whose rules text is written from their effects.
game: suet
format: 2
name: Dirty Tricks
based-on: standard

instants:
  - {name: Pickpocket, effects: steal a card from the leader, copies: 2, flavour-name: Light Fingers, picture: raccoon, flavour: Mind your pockets.}

actions:
  - {name: Fire Sale, cost: discard 1, effects: sell a Component, copies: 2, flavour-name: Must Go Today, picture: loan-shark, flavour: "It isn't even yours."}
  - {name: Second Wind, only-if: fewest cards, effects: draw 2 and take 1 more play, copies: 2, flavour-name: Strong Coffee, picture: spilt-coffee, flavour: The spoon stands up.}

setbacks:
  - {name: Lost Notes, effects: if roll 4+ then discard 1 else redraw hand, flavour-name: Open Window, picture: surprise-audit, flavour: There they go.}
