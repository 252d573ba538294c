"""Every word of a game, written from its definition, so that the list can't go stale."""

from game.core.errors import one_of
from game.rules.language.parser import Parser
from game.rules.language.syntax import Trigger
from game.rules.language.vocabulary import IMMUNE, PLAYER, Language, Noun, Verb
from game.rules.language.wording import Wording, sentence


def reference(language: Language) -> str:
    """Each word as it reads when it stands alone, with the filters that may narrow it."""
    words = Wording(language, str)
    verbs = [verb for verb in language.verbs.values() if verb.listed]
    parts = {
        "Verbs, for `effects` and `cost`": {verb.name: _of_verb(words, verb) for verb in verbs},
        "Lasting powers": {name: _of_power(words, name) for name in language.powers},
        "Moments, for `when`": {
            name: [sentence(words.trigger(Trigger(name))), *_notes(moment.noun)]
            for name, moment in language.moments.items()
        },
        "Things to count, for conditions and `per`": {
            name: [sentence(noun.many.partition("|")[0]), *_notes(None if noun.open_count else noun)]
            for name, noun in language.nouns.items()
        },
        "Other conditions": {name: [sentence(fact.sentence)] for name, fact in language.facts.items()},
        "Other ways to say things": {alias: [f"`{meaning}`"] for alias, meaning in language.aliases.items()},
    }
    return "\n\n".join(_table(heading, rows) for heading, rows in parts.items() if rows)


def _of_verb(words: Wording, verb: Verb) -> list[str]:
    text = words.sentences(Parser(words.language, verb.name, "".join(verb.only_in[:1])).effects())
    numbers = [f"number: 1 to {verb.most}"] * (verb.most > 1 and (verb.counted or verb.noun is not PLAYER))
    return [text, *numbers, *_notes(verb.noun, verb.only_in)]


def _of_power(words: Wording, name: str) -> list[str]:
    if name == IMMUNE:
        return ["Rivals' cards cannot use the verbs that follow it on you or yours."]
    power = words.language.powers[name]
    (grant,) = Parser(words.language, name, "".join(power.only_in[:1])).powers()
    numbers = [f"number: {power.amount} if left out"] * bool(power.amount)
    return [sentence(words.grant(grant)), *numbers, *_notes(power.noun, power.only_in)]


def _notes(noun: Noun | None, only_in: tuple[str, ...] = ()) -> list[str]:
    filters = [f"filters: {', '.join(noun.filters)}"] if noun and noun.filters else []
    return [*filters, f"only among the {one_of(only_in)}"] if only_in else filters


def _table(heading: str, rows: dict[str, list[str]]) -> str:
    width, lines = max(map(len, rows)), [heading]
    for name, (text, *notes) in rows.items():
        lines += [f"  {name:{width}}  {text}", *[f"  {'':{width}}    {'; '.join(notes)}"] * bool(notes)]
    return "\n".join(lines)
