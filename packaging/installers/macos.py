"""macOS: the app in a disk image, beside a link to Applications."""

import platform
from pathlib import Path

from game.net.discovery import SERVICE
from installers.product import APP_ID, DIST, NAME, SAVE_KIND, SAVE_SUFFIX, TITLE, VERSION, WORK
from installers.tools import emptied, run

APP = DIST / f"{TITLE}.app"

_SAVE_TYPE = f"{APP_ID}.save"
INFO_PLIST = {
    "LSApplicationCategoryType": "public.app-category.card-games",
    "NSHighResolutionCapable": True,
    # Since macOS 15, the player is asked before an app may use the local network.
    "NSLocalNetworkUsageDescription": "To find your friends' tables, and let them join yours.",
    "NSBonjourServices": [SERVICE.removesuffix(".local.")],
    "CFBundleDocumentTypes": [
        {
            "CFBundleTypeName": SAVE_KIND,
            "CFBundleTypeRole": "Editor",
            "LSHandlerRank": "Owner",
            "LSItemContentTypes": [_SAVE_TYPE],
        }
    ],
    "UTExportedTypeDeclarations": [
        {
            "UTTypeIdentifier": _SAVE_TYPE,
            "UTTypeDescription": SAVE_KIND,
            "UTTypeConformsTo": ["public.data"],
            "UTTypeTagSpecification": {"public.filename-extension": [SAVE_SUFFIX.removeprefix(".")]},
        }
    ],
}


def wrap() -> list[Path]:
    volume = emptied(WORK / "dmg")
    run("ditto", APP, volume / APP.name)  # keeps the links and the signature
    (volume / "Applications").symlink_to("/Applications")
    image = DIST / f"{NAME}-{VERSION}-macos-{platform.machine()}.dmg"
    run("hdiutil", "create", "-ov", "-format", "ULMO", "-volname", TITLE, "-srcfolder", volume, image)
    return [image]
