"""What passages need to know of languages, which are a feature above scenes."""

from typing import Protocol

from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import Character
from rolnegro.scenes.access import Access


class Languages(Protocol):
    def on_offer(self, access: Access) -> list[tuple[str, str]]:
        """The keys and names of those in which the reader may write."""

    def readers(self, access: Access, language: str, speaker: Character | None) -> list[Character]:
        """Who knows the language with this key now, wherever they are. It refuses if the reader cannot write in it."""

    def understands(self, reader: Reader, character: Character, language: str) -> bool | None:
        """Whether a character would be among those `readers`, or `None` if this reader may not know."""

    def name(self, reader: Reader, language: str) -> str:
        """The name of the language with this key."""


LANGUAGES: list[Languages] = []
"""It holds one, if the site has that feature."""


def language_name(reader: Reader, key: str) -> str:
    return LANGUAGES[0].name(reader, key) if key and LANGUAGES else ""
