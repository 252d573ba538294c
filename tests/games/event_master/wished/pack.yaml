# Cards of the kinds that designers ask for. None has any Python of its own.
game: event-master
format: 2
name: Wished
based-on: standard

equipment:
  - {name: Video Lamp, type: video, also: [light], picture: projector}

actions:
  - {name: Snoop, purpose: hinder, effects: look at a rival's hand}
  - {name: Blackout, purpose: hinder, effects: every rival discards one Light piece}
  - {name: Poach, purpose: hinder, effects: take a rival's Employee}
  - {name: Clearance, purpose: improve, effects: "discard the Warehouse, and restock it"}
  - {name: Crunch, purpose: improve, cost: discard two cards, effects: extra-work 2}
  - {name: Sift, purpose: improve, effects: "draw three, then discard one"}
  - {name: Veto, purpose: mitigate, answer: yes, only-if: aimed at me, effects: cancel}
  - {name: Deflect, purpose: mitigate, answer: yes, effects: redirect}

employees:
  - {name: Witness, when: a rival plays an Action on you, effects: draw a card}
  - {name: Veteran, ability: "guard, refill 5"}
