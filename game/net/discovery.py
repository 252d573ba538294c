"""Finding hosts on the local network, by mDNS. An advertisement names the game, and never the code."""

import asyncio
import contextlib
import ipaddress
import os
import secrets
from typing import NamedTuple

import ifaddr
import zeroconf
from zeroconf.asyncio import AsyncZeroconf

from game.match import HUMAN, Header
from game.net.messages import LONGEST_NAME, plain_text
from game.net.tokens import Invitation
from game.playable import Registry

SERVICE = "_bestlaidplans._tcp.local."
_EVERYWHERE = "0.0.0.0"
_MOST_LISTED = 50
SECONDS_BETWEEN_LOOKS = 5.0
"""At this computer's own addresses, which change as a laptop moves between networks."""
_TROUBLE = OSError, RuntimeError, ValueError, zeroconf.Error


class Found(NamedTuple):
    game: str
    host: str
    address: str
    table: str


def usual_bind() -> str:
    return os.environ.get("BEST_LAID_PLANS_BIND") or _EVERYWHERE


def with_port(address: str, port: int) -> str:
    return f"[{address}]:{port}" if ":" in address else f"{address}:{port}"


def reached_at(bind: str) -> list[str]:
    if bind != _EVERYWHERE:
        return [bind]
    own = [each.ip for adapter in ifaddr.get_adapters() for each in adapter.ips if isinstance(each.ip, str)]
    return [each for each in own if not each.startswith(("127.", "169.254."))] or ["127.0.0.1"]


def _interfaces(bind: str) -> zeroconf.InterfaceChoice | list[str]:
    return zeroconf.InterfaceChoice.All if bind == _EVERYWHERE else [bind]


async def _until_moved(bind: str) -> None:
    addresses = reached_at(bind)
    while reached_at(bind) == addresses:
        await asyncio.sleep(SECONDS_BETWEEN_LOOKS)


async def advertise(header: Header, invitation: Invitation) -> None:
    """Until cancelled, and only where the host listens. Without mDNS, guests can still type the address."""
    name = next((each.name for each in header.players if each.kind == HUMAN), "")
    while True:
        async with contextlib.AsyncExitStack() as stack:
            with contextlib.suppress(*_TROUBLE):
                service = zeroconf.ServiceInfo(
                    SERVICE,
                    f"table-{(label := secrets.token_hex(4))}.{SERVICE}",
                    port=invitation.port,
                    properties={"game": header.game.id, "host": name, "table": invitation.table},
                    server=f"table-{label}.local.",
                    addresses=[ipaddress.IPv4Address(each).packed for each in reached_at(invitation.bind)],
                )
                responder = await stack.enter_async_context(AsyncZeroconf(_interfaces(invitation.bind)))
                await responder.async_register_service(service, cooperating_responders=True)
            await _until_moved(invitation.bind)


async def look_for(table: str, games: Registry, addresses: list[str]) -> None:
    """Keep `addresses` up to date with where that table is advertised, until cancelled."""
    while True:
        finder, own = await asyncio.to_thread(HostFinder, games), reached_at(usual_bind())
        try:
            while reached_at(usual_bind()) == own:
                addresses[:] = [each.address for each in finder.found if each.table == table]
                await asyncio.sleep(0.25)
        finally:
            await asyncio.to_thread(finder.close)


class HostFinder:
    """Keeps `found` up to date from a thread of zeroconf's."""

    def __init__(self, games: Registry) -> None:
        self._games = games
        self._found: dict[str, Found] = {}
        self._browser: zeroconf.ServiceBrowser | None = None
        with contextlib.suppress(*_TROUBLE):
            self._browser = zeroconf.ServiceBrowser(
                zeroconf.Zeroconf(_interfaces(usual_bind())), SERVICE, [self._note]
            )

    @property
    def found(self) -> list[Found]:
        """In the order of finding, so that a newcomer moves no button."""
        return list(self._found.copy().values())

    def close(self) -> None:
        if self._browser:
            self._browser.cancel()
            self._browser.zc.close()

    def _note(
        self,
        zeroconf: zeroconf.Zeroconf,
        service_type: str,
        name: str,
        state_change: zeroconf.ServiceStateChange,
    ) -> None:
        if state_change.name == "Removed" or len(self._found) >= _MOST_LISTED:
            self._found.pop(name, None)
            return
        with contextlib.suppress(*_TROUBLE):
            service = zeroconf.get_service_info(service_type, name, timeout=1000)
            if service and service.port and (addresses := service.parsed_addresses()):
                said = service.decoded_properties
                game, host, table = (said.get(key) or "" for key in ("game", "host", "table"))
                if game in self._games:
                    self._found[name] = Found(
                        game, plain_text(host, LONGEST_NAME), with_port(addresses[0], service.port), table
                    )
