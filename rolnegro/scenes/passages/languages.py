"""What passages need to know of languages, which are a feature above scenes."""

from typing import Protocol

from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import Character
from rolnegro.scenes.access import Access


class Languages(Protocol):
    def on_offer(self, access: Access) -> list[tuple[str, str]]:
        """The keys and names of those in which the reader may write."""

    def readers(self, access: Access, language: str, speaker: Character | None) -> list[Character]:
        """Who understands what the reader writes now in the language with this key. It refuses one not on offer."""

    def name(self, reader: Reader, language: str) -> str:
        """The name of the language with this key."""


LANGUAGES: list[Languages] = []
"""It holds one, if the site has that feature."""
