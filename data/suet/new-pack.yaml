# yaml-language-server: $schema=pack.schema.json
# Your own pack for SUET. A line that starts with # is a comment. Indent with spaces.
# standard.txt, beside this file, lists the standard cards. The guide is docs/packs.md.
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
    effects: [break, draw: 1]
    copies: 2
    flavour-name: Rubber Mallet
    flavour: It squeaks menacingly.
    picture: good-thump  # one of the game's own, or a file beside this one, such as mallet.png

  # A change to a standard card. `remove: yes` would take it out, and `rename:` give it a new name.
  - name: Break
    copies: 2

# The other sections are instants, setbacks, enhancements, geniuses, market-set and deck-set.
# A section can also be a spreadsheet that you saved as CSV:
# instants: instants.csv
#
# Verbs on yourself: draw: N, extra-plays: N, repair, repair-all, take-from-market, take-from-discard
# On a rival's Component: break, steal-component, return-component, sell-component, destroy-component
# On a rival: look, steal-card: N, discard-random: N, trade-hands, hinder
# On anyone: redraw-hand, turn-over.  For Instants only: block, cheat.  For Setbacks only: lose-play
