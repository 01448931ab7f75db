"""What can happen in the story. A step is data, and is performed through the site's own actions."""

from typing import Protocol

from rolnegro.demo.table import DemoTable


class Step(Protocol):
    def perform(self, table: DemoTable) -> None: ...
