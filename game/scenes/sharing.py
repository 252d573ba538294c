"""Copying how a daily deal went, to paste anywhere."""

import pygame

from game.content.words import _
from game.match.daily import line_to_share
from game.playable import Playable
from game.storage.dailies import Try
from game.ui.scene import SceneManager


def share(app: SceneManager, game: Playable, played: Try) -> None:
    line = line_to_share(game, played)
    try:
        pygame.scrap.put_text(line)
        news = _("Copied")
    except pygame.error:
        news = _("The clipboard can't be used here")
    app.notices.add(f"{news}: {line}", icon="content-copy", at_once=True)
