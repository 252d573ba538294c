# yaml-language-server: $schema=pack.schema.json
# Your own pack for Event Master. A line that starts with # is a comment. Indent with spaces.
# standard.txt, beside this file, lists the standard cards, and words.txt every word that a card may use.
# The guides are docs/packs.md and docs/card-language.md.
game: event-master
format: 2
name: My Pack
# author: Your Name
# version: 1.0

# Start from the standard pack. An entry with a standard name changes that card, and any other is new.
based-on: standard

# To start a section from nothing instead, take the # off the next line.
# replace: [actions]

actions:
  # A new card. Its rules text is written from its effects, unless you give a `text`.
  - name: Coffee Run
    purpose: improve  # or hinder, or mitigate
    only-if: I am not the leader
    effects: draw 3, then discard 1
    copies: 2
    flavour: Eleven espressos and a tea.
    picture: runner  # one of the game's own, or a file beside this one, such as coffee.png

  # A change to a standard card. `remove: yes` would take it out, and `rename:` give it a new name.
  - name: Delay
    copies: 4

employees:
  # An Employee with a trigger. `ability: punctual` would be a lasting power.
  - name: Stage Whisperer
    when: a rival builds a Light piece, once a turn
    effects: you may discard 1 to draw 2
    picture: runner

# The other sections are equipment, objectives and managers.
# A section can also be a spreadsheet that you saved as CSV:
# equipment: equipment.csv
