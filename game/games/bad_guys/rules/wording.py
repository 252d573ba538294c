"""The rules text of each skill, for a card whose pack gives none. L is its level."""

KNACKS = {
    "cheap-goons": "Goons cost one supply less: L a round.",
    "green-steps": "Your Green supply steps each round rise by L.",
    "tough-goons": "Each gang's losses in a fight fall by L.",
    "strong-villain": "Your villain fights at +2L.",
    "defence": "+2L when defending against a rival.",
    "strong-gangs": "Your gangs fight at +L, once a fight.",
    "hero-bane": "+2L against heroes.",
    "second-cube": "A Terrorize places a second cube: L a round.",
    "extra-tile": "A Collect also draws a random tile: L a round.",
    "long-move": "A Move may go on through an empty space: L a round.",
    "cheap-lure": "Lure costs 2L fewer supply, of the kinds you choose.",
    "scheme-bonus": "Each scheme you finish scores L more.",
}
