"""SUET's share of the card language. `nouns`, `verbs` and `powers` fill it."""

from game.rules.language.vocabulary import Language

LANGUAGE = Language(
    {
        r"\b(?:take |play |make )?(\d) (?:more|extra) plays?\b": r"extra-plays \1",
        r"\bplay (\d) more cards?\b": r"extra-plays \1",
        r"\bdiscard(s? [^,]*'s) enhancement": r"destroy\1 enhancement",
        r"\b(return [^,]*\b(?:my|your) [^,]*) to (?:my|your) hand": r"\1",
        r"\b(?:my|your) components? cannot be stolen": "immune steal-component",
        r"\b(?:my|your) components? cannot be broken": "immune break",
        r"\bhand (?:limit|size) \+(\d)": r"bigger-hand \1",
        r"\bhand (?:limit|size) [-−](\d)": r"smaller-hand \1",
        r"\ba rival plays (an? [^,]*) on (?:me|you)\b": r"i targeted \1",
        r"\b(an? [^,]*) is played on (?:me|you)\b": r"i targeted \1",
        r"\ba rival steals +(?:my|your) ([^,]*component)s?": r"my \1 stolen",
    }
)
