"""Event Master's share of the card language. `nouns`, `verbs` and `powers` teach it its words."""

from game.rules.language.vocabulary import Language

LANGUAGE = Language(
    {
        r"\bbuild twice more\b": "build 2 more",
        r"\bbuild once more\b": "build 1 more",
        r"\bbuild (\d) more(?: times?| pieces?)?\b": r"extra-work \1",
        r"\bsteal(s? [^,]{0,30}?(?:piece|employee))": r"take\1",
        r"\b(?:from|in) (my|your|their|a rival's) event\b": r"\1",
        r"\btake(s? [^,]{0,30}?pieces?) from the disposal pile": r"salvage\1",
        r"\btake(s? [^,]{0,30}?) from the disposal pile": r"recover\1",
        r"\b(video|sound|light|branding) pieces? (?=from the warehouse)": r"\1 ",
        r"\bpieces? (?=from the warehouse)": "equipment ",
        r"\blook(s?) at ([^,]{0,30}objective)": r"see\1 \2",
        r"\b(?:i|you) cannot be delayed": "punctual",
        r"\ba rival delays (?:me|you)\b": "i delayed",
    }
)
