"""The results as `simulate` prints them: as JSON, or in words."""

import math
from collections.abc import Iterable
from typing import Any

from game.lab.comparison import changes
from game.lab.estimates import Ratio
from game.lab.findings import Finding, findings
from game.lab.tally import CardTotals, Role, Tally, WinTotals

_SEEDS_IN_WORDS = 10


def as_json(tally: Tally, changed: Tally | None = None) -> dict[str, Any]:
    results = {
        "game": tally.series.game.id,
        "pack": tally.series.pack.name,
        "seats": [entrant.name for entrant in tally.series.entrants],
        "seed": tally.series.seed,
        "games": tally.games,
        "games_asked": tally.asked,
        "cut_short": tally.cut_short,
        "unfinished": len(tally.unfinished_seeds),
        "unfinished_seeds": tally.unfinished_seeds,
        "decisions": tally.decisions,
        "seconds": round(tally.seconds, 2),
        "wins_by_entrant": [float(role.wins) for role in tally.entrants],
        "wins_by_seat": [float(role.wins) for role in tally.seats],
        "turns_per_player": turns_per_player(tally),
        "roles": [_role(role) for role in (*tally.entrants, *tally.roles)],
        "cards": [_card(card) for card in tally.cards],
        "averages": {name: round(figure.value, 3) for name, figure in tally.figures.items()},
        "findings": [finding.sentence for finding in findings(tally)],
    }
    if changed:
        results["compare"] = as_json(changed) | {"changes": [it.sentence for it in changes(tally, changed)]}
    return results


def in_words(tally: Tally, changed: Tally | None = None) -> str:
    lines = [f"Games: {tally.games:,}, from seed {tally.series.seed}, in {tally.seconds:.2f} s"]
    if tally.cut_short:
        lines.append(cut_short(tally))
    if changed:
        lines += "", f"Before, with the pack {tally.series.pack.name}", *_results(tally)
        lines += "", f"After, with the pack {changed.series.pack.name}", *_results(changed)
        lines += "", "What changed", *_bullets(changes(tally, changed))
    else:
        lines += _results(tally)
    # A pack's names must not be able to steer the terminal.
    return "\n".join("".join(c if c.isprintable() else " " for c in line) for line in lines)


def cut_short(tally: Tally) -> str:
    return f"Cut short after {tally.games:,} of {tally.asked:,} games."


def turns_per_player(tally: Tally) -> dict[str, float | None]:
    if not (games := tally.finished):
        return {"median": None, "p95": None}
    median = (tally.length_at((games - 1) // 2) + tally.length_at(games // 2)) / 2
    return {"median": round(median, 2), "p95": round(tally.length_at(math.ceil(0.95 * games) - 1), 2)}


def unfinished_seeds(tally: Tally, most: int) -> str:
    seeds = tally.unfinished_seeds
    rest = f" and {len(seeds) - most:,} more, which --json lists" if len(seeds) > most else ""
    return ", ".join(map(str, seeds[:most])) + rest


def _results(tally: Tally) -> list[str]:
    lines, turns = [], turns_per_player(tally)
    if tally.finished:
        by_entrant = zip(tally.series.entrants, tally.entrants, strict=True)
        lines += [
            "Wins by entrant: " + ", ".join(f"{who.name} {role.rate:.1%}" for who, role in by_entrant),
            "Wins in order of play: " + ", ".join(f"{role.rate:.1%}" for role in tally.seats),
            f"Turns a player: median {turns['median']}, 95% within {turns['p95']}",
        ]
    seeds = f" (seeds {unfinished_seeds(tally, _SEEDS_IN_WORDS)})" if tally.unfinished_seeds else ""
    return [*lines, f"Unfinished: {len(tally.unfinished_seeds)}{seeds}", *_bullets(findings(tally))]


def _bullets(found: Iterable[Finding]) -> list[str]:
    return [f"- {finding.sentence}" for finding in found]


def _role(role: Role) -> dict[str, Any]:
    low, high = role.interval()
    counts = {"played": role.played, "wins": float(role.wins), "interval": [round(low, 4), round(high, 4)]}
    return {"group": role.item.group, "name": role.item.name} | counts


def _card(card: CardTotals) -> dict[str, Any]:
    counts = {"chances": card.had, "used": _win_totals(card.used), "drawn": _win_totals(card.drawn)}
    return {"group": card.item.group, "name": card.item.name} | counts


def _win_totals(win_totals: WinTotals) -> dict[str, Any]:
    return {"times": round(win_totals.wins.bottom), "wins": round(win_totals.wins.top, 4)} | _edge(
        win_totals.edge
    )


def _edge(edge: Ratio) -> dict[str, Any]:
    interval = [round(end, 4) for end in edge.interval()] if math.isfinite(edge.error) else None
    return {"edge": round(edge.value, 4) if edge.games else None, "interval": interval}
