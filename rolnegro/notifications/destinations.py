"""Where the operator lets the server send. Users choose the addresses, so nothing else is ever reached.

The settings read this module, so it imports nothing of Django's.
"""

import re
from dataclasses import dataclass

# The second is Google's service for Chromium, and for Chrome outside its stable channel.
PUSH_SERVICES = (
    "fcm.googleapis.com, jmt17.google.com, "
    "*.push.services.mozilla.com, *.push.apple.com, *.notify.windows.com"
)
DISCORD = "discord.com, ptb.discord.com, canary.discord.com, discordapp.com"
USUAL_PORTS = {"http": 80, "https": 443}

# Far narrower than what a URL may be: no user, fragment, backslash, space or letter outside ASCII.
ADDRESS = re.compile(
    r"(?P<scheme>https?)://(?P<host>[a-z0-9-]+(?:\.[a-z0-9-]+)*)(?::(?P<port>[1-9][0-9]{0,4}))?"
    r"(?P<target>/[\w\-.~%!$&'()*+,;=:@/?]*)?",
    re.ASCII | re.IGNORECASE,
)


class NotAllowed(Exception):
    """The address is malformed, or not on the list. It may be a secret, so it is not repeated."""


@dataclass(frozen=True)
class Destination:
    scheme: str
    host: str
    port: int
    target: str = "/"

    @property
    def origin(self) -> str:
        port = "" if self.port == USUAL_PORTS[self.scheme] else f":{self.port}"
        return f"{self.scheme}://{self.host}{port}"


def parse(address: str) -> Destination:
    if not (found := ADDRESS.fullmatch(address)):
        raise NotAllowed
    scheme, host = found["scheme"].lower(), found["host"].lower()
    port = int(found["port"] or USUAL_PORTS[scheme])
    if port > 65535 or any(len(label) > 63 for label in host.split(".")):
        raise NotAllowed
    return Destination(scheme, host, port, found["target"] or "/")


@dataclass(frozen=True)
class AllowedHosts:
    origins: tuple[str, ...] = ()
    domains: tuple[str, ...] = ()
    """Each begins with a dot, and admits the hosts under it, by HTTPS on the usual port."""

    @classmethod
    def read(cls, listed: str) -> "AllowedHosts":
        """Reads a list of hosts, `*.domain`s and whole origins, or `none`. A ValueError holds the first bad entry."""
        origins, domains = [], []
        for entry in [] if listed.strip().lower() == "none" else listed.replace(",", " ").split():
            name = entry.removeprefix("*.")
            try:
                place = parse(entry if "://" in entry else f"https://{name}")
            except NotAllowed:
                raise ValueError(entry) from None
            if place.target != "/" or (name != entry and (place.port != 443 or "." not in place.host)):
                raise ValueError(entry)
            if name == entry:
                origins.append(place.origin)
            else:
                domains.append(f".{place.host}")
        return cls(tuple(origins), tuple(domains))

    def __bool__(self) -> bool:
        return bool(self.origins or self.domains)

    def check(self, address: str) -> Destination:
        place = parse(address)
        under_a_domain = (place.scheme, place.port) == ("https", 443) and place.host.endswith(self.domains)
        if not under_a_domain and place.origin not in self.origins:
            raise NotAllowed
        return place
