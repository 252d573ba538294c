# Cards that a designer might wish for, written with no Python of their own.
game: bad-guys
format: 2
name: Wished For
based-on: standard

skills:
  - {name: Bigger Armour, colour: tech, effect: strong-villain 3L, picture: power-armour}

schemes:
  - {name: Pay-Per-Traffic-Light, colour: cash, edges: 3, also: 3 tech, points: 10, copies: 4, picture: parking-hike}
  - name: Creeping Jelly
    colour: chemicals
    edges: 4
    copies: 4
    effects: place a cube in each adjacent location
    picture: jelly-harbour

heroes:
  - name: The Auditor
    picture: meter-maiden
    strength: 14
    wakes: 125
    effects: discard a tile
    weaknesses:
      - {name: Loves a Receipt, when: at least 3 tiles}
      - {name: Office Hours, when: attacked}
      - {name: Hates Fresh Air, when: in-green}

villains:
  - {name: Baron Gridlock, power: free-lure}
