"""Bad Guys' words in the card language. `nouns`, `verbs` and `powers` fill them in."""

from game.rules.language.vocabulary import Language

LANGUAGE = Language(by_rounds=True, has_levels=True)
