"""The card language that all games share. docs/card-language.md is its manual.

syntax      what a line of it becomes          selecting  targets, amounts, conditions and lasting powers
vocabulary  the words that a game adds         resolving  effects as steps, and the questions they ask
clauses     reading words                      triggers   effects that wait for a moment
parser      reading lines                      scripts    a card's parts together, as a pack gives them
wording     writing rules text                 piles      the verbs of any game with hands and a deck
"""

from game.rules.language import resolving, syntax, triggers

STORED = syntax, resolving, triggers
"""For a rulebook's `vocabulary`. A game that uses `piles` adds that."""
