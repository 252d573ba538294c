"""Bad Guys' words in the card language. `nouns`, `verbs` and `powers` fill them in."""

from game.rules.language.vocabulary import Language

LANGUAGE = Language(
    {
        r"\bgain(s? \w+ points?)\b": r"score\1",
        r"\b(red|blue|yellow|green) district\b": r"\1",
        r"\b(?:my|your) (gangs|villain) fights? at\b": r"strong-\1",
        r"\b(?:i|you) fight at\b|^(?=\+)": "strong ",
        r"\ba hero beats (?:me|you)\b": "i lose to hero",
        r"\ba rival beats (?:me|you)\b": "i lose fight",
    },
    by_rounds=True,
    has_levels=True,
)
