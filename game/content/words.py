"""Every word that the window shows passes through here, so that it can be translated."""

import gettext

from game.content.shipped import ASSETS

_catalogue = gettext.translation("best-laid-plans", ASSETS / "translations", fallback=True)

_ = _catalogue.gettext
ngettext = _catalogue.ngettext
