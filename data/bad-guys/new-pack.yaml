# yaml-language-server: $schema=pack.schema.json
# Your own pack for Bad Guys. A line that starts with # is a comment. Indent with spaces.
# standard.txt, beside this file, lists the standard cards, and words.txt every word that a card may use.
# The guides are docs/packs.md and docs/card-language.md.
game: bad-guys
format: 2
name: My Pack
# author: Your Name
# version: 1.0

# Start from the standard pack. An entry with a standard name changes that card, and any other is new.
based-on: standard

# To start a section from nothing instead, take the # off the next line.
# replace: [schemes]

schemes:
  # A new scheme.
  - name: Hide the Remote
    colour: tech  # or cash, chemicals or secrets
    edges: 3
    copies: 4
    flavour: It is not under the cushion.
    picture: slow-wifi  # one of the game's own, or a file beside this one, such as remote.png

heroes:
  # A change to a standard hero. `rename:` would give it a new name.
  - name: Kid Ketchup
    strength: 7

skills:
  # A skill with a trigger. L is its level. `effect: strong L if defending` would be a lasting power.
  - name: Sore Loser
    colour: secrets
    when: I lose a fight
    cost: spend 1
    effects: steal L points from them
    picture: diary-leak

# The other sections are villains, locations, trucks, maps and planning-area.
# A section can also be a spreadsheet that you saved as CSV:
# skills: skills.csv
