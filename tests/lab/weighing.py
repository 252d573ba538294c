"""Packs with something plainly broken in them."""

BROKEN = {
    "suet": "instants:\n  - {name: Grand Theft, effects: steal-component 2}",
    "event-master": "actions: [{name: Grand Theft, purpose: hinder, effects: take-piece 2}]",
    "bad-guys": "schemes: [{name: Grand Theft, colour: tech, edges: 1, points: 30, copies: 2}]",
}


def pack_file(folder, game, lines=None):
    path = folder / "pack.yaml"
    heading = f"game: {game}\nformat: 2\nname: Mine\nbased-on: standard\n"
    path.write_text(heading + (BROKEN[game] if lines is None else lines), encoding="utf-8")
    return path
