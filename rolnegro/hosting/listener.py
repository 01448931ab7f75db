"""The address that the server listens on."""

import errno
import os
import socket
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv6Address, ip_address
from typing import Self

from django.core.management import CommandError


@dataclass(frozen=True)
class Listener:
    address: IPv4Address | IPv6Address
    port: int

    @classmethod
    def at(cls, host: str, port: int) -> Self:
        if not 1 <= port <= 65535:
            raise CommandError(f"--port must be between 1 and 65535, not {port}.")
        try:
            return cls(ip_address("127.0.0.1" if host == "localhost" else host.strip("[]")), port)
        except ValueError:
            raise CommandError(
                f"--host must be localhost or an IP address of this machine, not {host!r}. "
                "0.0.0.0 listens on all of them."
            ) from None

    @property
    def origin(self) -> str:
        """Where a browser on this machine finds the server."""
        if self.address.version == 6:
            return f"http://[{'::1' if self.address.is_unspecified else self.address}]:{self.port}"
        return f"http://{'127.0.0.1' if self.address.is_unspecified else self.address}:{self.port}"

    def require_free(self) -> None:
        """Refuses a port in use. Granian binds with SO_REUSEPORT, and would silently share it with another site."""
        try:
            with socket.socket(socket.AF_INET6 if self.address.version == 6 else socket.AF_INET) as probe:
                if os.name == "posix":
                    # Or the connections of a server that has just stopped would make the port look taken.
                    probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
                probe.bind((str(self.address), self.port))
        except OSError as error:
            if error.errno == errno.EADDRINUSE:
                raise CommandError(
                    f"Port {self.port} is already in use. Free it, or choose another with --port."
                ) from error
            raise CommandError(
                f"Cannot listen on {self.address}, port {self.port}: {error.strerror}."
            ) from error
