"""How a feature offers its parts to the code below it, which must not import it."""

from typing import TypeVar

T = TypeVar("T")


class Registry(dict[str, T]):
    """Things of one kind, by the code that the database stores. Features add theirs in `AppConfig.ready()`."""

    def add(self, code: str, thing: T) -> None:
        if code in self:
            raise ValueError(f"“{code}” is registered already")
        self[code] = thing
