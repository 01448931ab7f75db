"""What the service worker receives."""

import json
from dataclasses import asdict, dataclass, replace

from rolnegro.notifications.push.encryption import PLAIN_BYTES


@dataclass(frozen=True)
class Push:
    title: str
    body: str
    path: str
    tag: str
    """A push replaces an earlier one with the same tag, on the device and while it waits at the service."""
    lang: str

    def encoded(self) -> bytes:
        """The push as JSON, with its longer text cut until the whole fits."""
        data = json.dumps(asdict(self), ensure_ascii=False).encode()
        if len(data) <= PLAIN_BYTES:
            return data
        if len(self.title) > len(self.body):
            return replace(self, title=_shorter(self.title)).encoded()
        return replace(self, body=_shorter(self.body)).encoded()


def _shorter(text: str) -> str:
    return text[: len(text) * 3 // 4] + "…"
