# Cards of the kinds that designers ask for, written in the card language alone.
game: suet
format: 2
name: Wished For
based-on: standard

instants:
  - {name: Deflect, effects: redirect, copies: 2}

actions:
  - {name: Peek, effects: arrange 3}
  - {name: Power Cut, effects: each rival discards 1}
  - {name: Overload, cost: discard 2, effects: break any 2}
  - {name: Gamble, effects: if roll 4+ then steal-component else break my own}
  - {name: Nap, effects: a rival skips their next turn}
  - {name: Options, effects: either draw 2 or repair}
  - {name: Underdog, only-if: fewest whole components, effects: "take-from-market, build it"}

enhancements:
  - enhancement: {name: Insurance, when: my component breaks, effects: draw 1}
    hindrance: {name: Excess, when: my component breaks, effects: discard 1}
  - enhancement: {name: Padlock, power: immune steal-component}
    hindrance: {name: Glass Hand, power: open-hand}
