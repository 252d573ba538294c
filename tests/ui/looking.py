"""Questions to ask of a card table on the screen."""

from game.art.palette import GREEN


def drawn(driver, label):
    """The topmost picture of a card."""
    found = [card for card in driver.cards if label in card.label]
    assert found, f"No {label!r} among {[card.label for card in driver.cards]}."
    return found[-1]


def shows(driver, label):
    return any(label in card.label for card in driver.cards)


def glowing(driver, colour=GREEN):
    return {card.side.banner for card in driver.cards if card.glow == colour}


def view(driver, seat=0):
    return driver.session.connections[seat].view


def area(driver, place):
    return driver.table.board.areas()[place]


def in_browser(driver):
    return [
        each for each in driver.app.canvas.controls if isinstance(each.key, tuple) and "entry" in each.key
    ]
