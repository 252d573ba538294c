"""The card language that all games share. docs/card-language.md is its manual.

syntax      what a line of it becomes          selecting  targets, amounts, conditions and lasting powers
vocabulary  the words that a game adds         resolving  effects as steps, and the questions they ask
phrases     ordinary English, made plain       triggers   effects that wait for a moment
clauses     picking words out                  scripts    a card's parts together, as a pack gives them
meanings    what one clause means              piles      the verbs of any game with hands and a deck
parser      how clauses join in a line         limits     what no pack can go beyond
wording     writing rules text                 vetting    refusing steps that no card could lead to
reference   listing a game's words             slots      one line by itself: its text, or its mistake
parts       a line's parts, to be respelt      completion what could be written next
"""

from game.rules.language import resolving, syntax, triggers

STORED = syntax, resolving, triggers
"""For a rulebook's `vocabulary`. A game that uses `piles` adds that."""
