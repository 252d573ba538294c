"""Questions to ask of an Event Master table on the screen."""

from game.art.palette import GREEN
from game.ui.widgets.sprite import Sprite
from tests.games.event_master.rules.table import PACK
from tests.ui.looking import view


def names(cards):
    return [PACK.designs[card].name for card in cards if card is not None]


def stage(driver, seat=0):
    """An Event in the order of arrival: "Camera", or with its Employee "Camera+Runner"."""
    return ["+".join(names([piece.card, piece.employee])) for piece in view(driver.settle()).events[seat]]


def hand(driver):
    return sorted(names(view(driver.settle()).hand))


def disposed(driver):
    return names(view(driver.settle()).discards)


def lit(driver, colour=GREEN):
    return {card.side.name for card in driver.cards if card.glow == colour}


def card(driver, name):
    """The topmost card of this name on the table, rather than its mention in the log."""
    return [control for control in driver.controls(name) if isinstance(control.key, Sprite)][-1]


def words_in(driver, rect):
    return " ".join(line.text for line in driver.app.canvas.written if rect.collidepoint(line.rect.center))


def checklist(driver):
    return words_in(driver, driver.table.board.layout.checklist)


def objectives_shown(driver):
    """Those named or pictured anywhere: on the cloth, a card or its zoom, in the log or by `--inspect`."""
    controls = driver.app.canvas.controls
    labels = [
        each.label for each in (*driver.cards, *controls, *(face for one in controls for face in one.zoom))
    ]
    said = f"{driver.text} {driver.log} {driver.screen} {labels}"
    return {objective.name for objective in PACK.objectives if objective.name in said}
