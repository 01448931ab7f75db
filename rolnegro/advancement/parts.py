"""Advancement on other features' pages. Until a character is awarded points, none of it costs a query."""

from dataclasses import dataclass

from rolnegro.advancement import queries
from rolnegro.advancement.forms import AwardForm
from rolnegro.advancement.improvements import kinds_in
from rolnegro.advancement.models import Award
from rolnegro.advancement.queries import Balance
from rolnegro.chapters.closing import ClosedChapter
from rolnegro.characters.audiences import Reader
from rolnegro.characters.slots import CharacterPage
from rolnegro.panel.needs import InPlay


def on_the_sheet(page: CharacterPage) -> Balance | None:
    return next(iter(queries.balances(page.reader, [page.character])), None)


def to_spend(reader: Reader) -> list[Balance]:
    """The reader's own characters who have points, and no request with the GM."""
    living = [one for one in reader.characters if not one.is_dead]
    own = queries.balances(reader, living)
    return [one for one in own if one.points and not (one.purchase and one.purchase.is_waiting)]


def to_review(now: InPlay) -> list[Balance]:
    return queries.waiting(now.reader, now.characters)


@dataclass(frozen=True)
class ChapterAward:
    """The award that a chapter has had, or else the form for it."""

    given: Award | None
    form: AwardForm


def for_the_chapter(closed: ClosedChapter) -> ChapterAward | None:
    form = AwardForm(closed.reader)
    if not (form.party and kinds_in(closed.reader.campaign)):
        return None
    return ChapterAward(closed.chapter.awards.filter(undone=False).first(), form)
