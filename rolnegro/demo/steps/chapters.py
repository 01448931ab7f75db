"""The end of a chapter."""

from dataclasses import dataclass

from rolnegro.chapters.actions import Recap, close_chapter
from rolnegro.chapters.models import RecapReaders
from rolnegro.demo.table import DemoTable, unwrapped


@dataclass(frozen=True)
class CloseChapter:
    """Closes the scenes so far as the first chapter, and begins the next. Pools are not refreshed."""

    title: str
    recap: str
    next_title: str

    def perform(self, table: DemoTable) -> None:
        recap = Recap(unwrapped(self.recap), RecapReaders.TABLE)
        close_chapter(table.by_gm(), "", self.title, recap, self.next_title)
