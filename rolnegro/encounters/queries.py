"""Which encounters a reader knows of, and their modifiers."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from functools import reduce
from operator import or_

from django.db.models import Q, QuerySet, Subquery

from rolnegro.campaigns.models import Campaign
from rolnegro.characters.audiences import NOTHING, Reader
from rolnegro.characters.models import Character
from rolnegro.common.prepared import first_or_404, prepared
from rolnegro.encounters.kinds import kinds_of
from rolnegro.encounters.models import DifficultyModifier, Encounter
from rolnegro.scenes.access import Access, ReadFilter, Span, access_to_scene
from rolnegro.scenes.models import Post


def encounters(access: Access) -> QuerySet[Encounter]:
    """The scene's encounters that were under way at some moment when the reader was there."""
    return access.scene.encounters.filter(_overlaps_any(access.spans))


def under_way(access: Access, also: Iterable[str]) -> list[Encounter]:
    """The scene's running encounters that the reader knows of, and any finished ones whose keys are in `also`.

    For the GM it also has the encounter that made the scene's last post.
    """
    found = _under_way(access.scene.pk, spans=access.spans, also=frozenset(also), gm=access.reader.is_gm)
    for one in found:
        one.scene = access.scene
    return found


@prepared
def _under_way(
    scene_id: int, *, spans: tuple[Span, ...], also: frozenset[str], gm: bool
) -> QuerySet[Encounter]:
    wanted = Q(ended=None) | Q(key__in=also)
    if gm:
        posts = Post.unfiltered.filter(scene=scene_id).order_by("-position")
        wanted |= Q(pk=Subquery(posts.values("entry__encounter")[:1]))
    return Encounter.objects.filter(_overlaps_any(spans), wanted, scene=scene_id).order_by("pk")


def across_scenes(accesses: Iterable[Access]) -> QuerySet[Encounter]:
    """All the encounters that the reader knows of, from the newest."""
    alike = defaultdict(list)
    for access in accesses:
        alike[access.spans].append(access.scene)
    known = (Q(scene__in=scenes) & _overlaps_any(spans) for spans, scenes in alike.items())
    return Encounter.objects.filter(reduce(or_, known, NOTHING)).order_by("-began")


def _overlaps_any(spans: Iterable[Span]) -> Q:
    return reduce(or_, map(_overlaps, spans), NOTHING)


def scenes_with_encounter(accesses: list[Access]) -> set[int]:
    """The ids of the scenes where the reader is present and an encounter is under way."""
    present = [access.scene.pk for access in accesses if access.is_present]
    return set(Encounter.objects.filter(scene__in=present, ended=None).values_list("scene", flat=True))


def stranded(campaign: Campaign, kept: Collection[str]) -> Encounter | None:
    """An encounter under way whose sheets would be out of reach if only these rule systems were kept."""
    kinds = [kind for one in campaign.rule_systems if one not in kept for kind in kinds_of(one)]
    return Encounter.objects.filter(scene__campaign=campaign, kind__in=kinds, ended=None).first()


def _overlaps(span: Span) -> Q:
    overlaps = Span(0, span.end).covers("began") & (Q(ended=None) | Q(ended__gte=span.start))
    if span.end is None:
        return overlaps
    return overlaps & ~Q(first_ended__lt=span.start, reopened__gt=span.end)


def encounter(reader: Reader, key: str) -> tuple[Encounter, Access]:
    access = access_to_scene(reader, first_or_404(_scene_of(key, reader.campaign.pk)))
    return encounter_in(access, key), access


@prepared
def _scene_of(key: str, campaign_id: int) -> QuerySet[Encounter, str]:
    return Encounter.objects.filter(key=key, scene__campaign=campaign_id).values_list("scene__key", flat=True)


def encounter_in(access: Access, key: str) -> Encounter:
    found = first_or_404(_by_key(key, access.scene.pk, spans=access.spans))
    found.scene = access.scene
    return found


@prepared
def _by_key(key: str, scene_id: int, *, spans: tuple[Span, ...]) -> QuerySet[Encounter]:
    return Encounter.objects.filter(_overlaps_any(spans), scene=scene_id, key=key)


def characters_keyed(campaign: Campaign, keys: Iterable[str]) -> dict[str, Character]:
    """Any of the campaign's characters, with their sheets, for the GM or the rules."""
    found = _characters(campaign.pk, keys=frozenset(keys))
    for one in found:
        one.campaign = campaign
    return {one.key: one for one in found}


@prepared
def _characters(campaign_id: int, *, keys: frozenset[str]) -> QuerySet[Character]:
    found = Character.objects.filter(campaign=campaign_id, key__in=keys)
    return found.select_related("own_audience").order_by("pk")


def modifiers(access: Access, of: Encounter) -> list[DifficultyModifier]:
    return _modifiers(of.pk, read_filter=access.read_filter)


@prepared
def _modifiers(encounter_id: int, *, read_filter: ReadFilter) -> QuerySet[DifficultyModifier]:
    rows = read_filter.readable(DifficultyModifier).filter(encounter=encounter_id, undone=False)
    return rows.select_related("author").order_by("pk")


def whole_table(of: Encounter) -> list[DifficultyModifier]:
    """The Target Difficulty table as the engine gets it, secret rows included."""
    return list(of.unfiltered_modifiers.filter(undone=False).order_by("pk"))
