"""Where an entry can be given, and what a scene's page shows of the case."""

from django.db.models import QuerySet

from rolnegro.case import queries
from rolnegro.case.models import Delivery
from rolnegro.characters.audiences import Clearance, Reader
from rolnegro.common.prepared import prepared
from rolnegro.scenes.access import Access, ReadFilter, access_to_all_scenes, read_once
from rolnegro.scenes.models import Scene


def may_give_in(access: Access) -> bool:
    """Whether to offer it. A GM who is viewing as a character is offered what its player is, and can send nothing."""
    scene, reader = access.scene, access.reader
    is_in_play = not (scene.out_of_character or scene.unpublished or access.is_shut_out)
    return is_in_play and access.is_present and (reader.is_gm or bool(reader.characters))


def scenes_to_give_in(reader: Reader) -> list[Scene]:
    """The open scenes of the story in which the reader can post, the latest first."""
    return [one.scene for one in access_to_all_scenes(reader) if may_give_in(one) and not one.scene.closed][
        ::-1
    ]


def has_a_file(access: Access) -> bool:
    """Whether the scene offers the case file. It does not until the reader's has something in it."""
    reader = access.reader
    if not reader.campaign.has_case:
        return False
    return queries.knows_anything(reader) if reader.is_gm else bool(_deliveries_known(reader))


def gm_has_entries(access: Access) -> bool:
    return access.reader.is_gm and has_a_file(access)


def entries_filed(reader: Reader) -> list[int]:
    """The ids of the entries that the reader knows."""
    return [entry for _delivery, entry in _deliveries_known(reader)]


@read_once
def _deliveries_known(reader: Reader) -> list[tuple[int, int]]:
    return _delivered(clearance=reader.clearance)


@prepared
def _delivered(*, clearance: Clearance) -> QuerySet[Delivery, tuple[int, int]]:
    return queries.deliveries(clearance).values_list("pk", "entry").order_by("pk")


def shown_in_scene(access: Access) -> object:
    """For the cursor: the reader's file, and the people on the scene's cards. With neither, it is None."""
    if not access.reader.campaign.has_case:
        return None
    known, people = _deliveries_known(access.reader), _people_on_cards(read_filter=access.read_filter)
    return (known, people) if known or people else None


@prepared
def _people_on_cards(*, read_filter: ReadFilter) -> QuerySet[Delivery, tuple[object, ...]]:
    cards = Delivery.unfiltered.filter(post__in=read_filter.posts, entry__character__isnull=False)
    return cards.values_list("entry__character__name", "entry__character__portrait").order_by("pk")
