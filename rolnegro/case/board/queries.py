"""A reader's board: their entries and theories, and the ties between them that they know."""

from dataclasses import dataclass

from django.http import Http404
from django.urls import reverse
from django.utils.translation import gettext as _

from rolnegro.case import queries as case
from rolnegro.case.board import choosing
from rolnegro.case.board.drawing import THEORY, Board, Card, draw
from rolnegro.case.models import Entry
from rolnegro.case.theories import queries as theories
from rolnegro.case.theories.finding import Named, called, latest_first
from rolnegro.case.theories.models import Theory
from rolnegro.characters.audiences import Reader


@dataclass(frozen=True)
class ReadersBoard:
    board: Board
    centres: list[str]
    """The keys of the cards that were asked for."""
    total: int
    """How many cards the reader has, on this board or off it."""


def board_of(reader: Reader, centre: str = "", query: str = "") -> ReadersBoard:
    """The board around the card with the key `centre`, or around those that `query` names, or else an overview."""
    entries = latest_first(reader)
    known = [*entries, *(Named(*row) for row in theories.theories(reader).values_list("pk", "key", "title"))]
    keys = {one.pk: one.key for one in entries}
    linked = case.links(reader).values_list("source", "target")
    ties = [(keys[one], keys[other]) for one, other in linked if one in keys and other in keys]
    neighbours = choosing.neighbours_of([one.key for one in known], [*ties, *theories.ties(reader)])
    if centre and centre not in neighbours:
        raise Http404
    centres = [centre] if centre else [one.key for one in called(known, query)] if query else []
    chosen = choosing.around(neighbours, centres) if centre or query else choosing.overview(neighbours)
    given = set(case.deliveries(reader).filter(entry__key__in=chosen).values_list("entry", flat=True))
    cards = {
        **{one.key: _entry_card(one, given) for one in case.entries(reader).filter(key__in=chosen)},
        **{one.key: _theory_card(one) for one in theories.theories(reader).filter(key__in=chosen)},
    }
    return ReadersBoard(draw([cards[key] for key in chosen if key in cards], neighbours), centres, len(known))


def _entry_card(entry: Entry, given: set[int]) -> Card:
    portrait = entry.character.portrait_id if entry.character else None
    picture = reverse("image", args=[portrait]) if portrait else ""
    label, address = entry.get_kind_display(), entry.get_absolute_url()
    return Card(entry.key, entry.kind, label, entry.name, address, picture, entry.pk not in given)


def _theory_card(theory: Theory) -> Card:
    return Card(theory.key, THEORY, _("Theory"), theory.title, theory.get_absolute_url())
