"""SUET's share of the card language. `nouns`, `verbs` and `powers` fill it."""

from game.rules.language.vocabulary import Language

LANGUAGE = Language()
