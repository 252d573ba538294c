"""Event Master's share of the card language. `nouns`, `verbs` and `powers` teach it its words."""

from game.rules.language.vocabulary import Language

LANGUAGE = Language()
