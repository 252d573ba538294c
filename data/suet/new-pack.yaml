# yaml-language-server: $schema=pack.schema.json
# Your own pack for SUET. A line that starts with # is a comment. Indent with spaces.
# standard.txt, beside this file, lists the standard cards, and words.txt every word that a card may use.
# The guides are docs/packs.md and docs/card-language.md.
game: suet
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
  - name: Smash and Grab
    cost: discard 1
    effects: break a rival's Component, then draw 1
    copies: 2
    flavour-name: Rubber Mallet
    flavour: It squeaks menacingly.
    picture: good-thump  # one of the game's own, or a file beside this one, such as mallet.png

  # A change to a standard card. `remove: yes` would take it out, and `rename:` give it a new name.
  - name: Break
    copies: 2

geniuses:
  # A power for a standard genius. The Enhancements take the same keys.
  - name: Doctor Drizzle
    when: my Component breaks
    only-if: I have fewer than 4 cards
    effects: either draw 2 or steal a card from them

# The other sections are instants, setbacks, enhancements, market-set and deck-set.
# A section can also be a spreadsheet that you saved as CSV:
# instants: instants.csv
