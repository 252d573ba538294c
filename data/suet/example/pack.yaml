# An example expansion: four new cards, whose rules text is written from their effects.
game: suet
format: 2
name: Dirty Tricks
based-on: standard

instants:
  - {name: Pickpocket, effects: [steal-card], copies: 2, flavour-name: Light Fingers, picture: raccoon, flavour: Mind your pockets.}

actions:
  - {name: Fire Sale, effects: [sell-component], copies: 2, flavour-name: Must Go Today, picture: loan-shark, flavour: "It isn't even yours."}
  - {name: Second Wind, effects: [draw: 2, extra-plays], copies: 2, flavour-name: Strong Coffee, picture: spilt-coffee, flavour: The spoon stands up.}

setbacks:
  - {name: Lost Notes, effects: [redraw-hand], flavour-name: Open Window, picture: surprise-audit, flavour: There they go.}
