"""What a reader finds in a scene."""

from collections.abc import Iterable, Sequence
from typing import Any

from django.db.models import Exists, OuterRef, Prefetch, Q, QuerySet
from django.http import Http404

from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import Character, Grant
from rolnegro.characters.sheets import selecting_sheets, with_sheets
from rolnegro.common.id_lists import Among, Ids, ids
from rolnegro.common.prepared import first_or_404, prepared
from rolnegro.scenes.access import Access, ReadFilter, access_to_scene, read_once
from rolnegro.scenes.models import Aside, Passage, Place, Post, Prompt, Revision, Scene
from rolnegro.scenes.passages.reading import passages_where
from rolnegro.scenes.posts.attachments import attachments, loaded_with_posts
from rolnegro.scenes.posts.history import revisions


def posts(access: Access) -> QuerySet[Post]:
    """The reader's posts, each with its attachments, and the passages and asides that they may see."""
    return with_bylines(access.posts, revisions(access.read_filter)).prefetch_related(
        addressees(),
        passages_where(access.may_read, addressees()),
        asides_where(access.may_read),
        *attachments(),
        *loaded_with_posts(access.scene),
    )


def with_bylines(found: QuerySet[Post], versions: QuerySet[Revision]) -> QuerySet[Post]:
    """The posts with who wrote each, and whether it was edited, going by the `versions` that the reader may see."""
    byline = (
        "character__key",
        "character__name",
        "character__player",
        "character__portrait",
        "author__name",
        "author__erased",
        "author__role",
        "audience__member__name",
        "audience__member__erased",
    )
    return (
        found.select_related("character", "author", "audience__member")
        .only(*(field.name for field in Post._meta.concrete_fields), *byline)
        .annotate(is_edited=Exists(versions.filter(post=OuterRef("pk"))))
    )


def addressees() -> Prefetch[Any]:
    """Prefetches whom posts or passages are for."""
    return Prefetch("audience__grants", _shown_grants(), "shown_grants")


def load_addressees(rows: Iterable[Post | Passage]) -> None:
    """As `addressees`, but quicker, for rows that are in hand."""
    audiences = [row.audience for row in rows if row.audience]
    grants = _grants_of(ids(one.pk for one in audiences)) if audiences else []
    for audience in audiences:
        vars(audience)["shown_grants"] = [one for one in grants if one.audience_id == audience.pk]


@prepared
def _grants_of(audiences: Ids) -> QuerySet[Grant]:
    return _shown_grants().filter(audience__in=Among(audiences))


def _shown_grants() -> QuerySet[Grant]:
    """Each says if it `has_namesake`, so that most pages need not look."""
    namesakes = Character.objects.filter(
        campaign=OuterRef("character__campaign"), name=OuterRef("character__name")
    ).exclude(pk=OuterRef("character"))
    grants = Grant.objects.select_related("character").only("audience", "character__key", "character__name")
    return grants.annotate(has_namesake=Exists(namesakes)).order_by("pk")


def asides_where(readable: Q) -> Prefetch[Any]:
    return Prefetch("unfiltered_asides", Aside.unfiltered.filter(readable).order_by("pk"), "readable_asides")


def find_post(reader: Reader, key: str) -> tuple[Post, Access]:
    """A post that the reader may see, or a 404."""
    access = access_to_post(reader, key)
    post = first_or_404(_post(key, read_filter=access.read_filter))
    post.scene = access.scene
    return post, access


def access_to_post(reader: Reader, key: str) -> Access:
    """The reader's access to the scene of a post, which they may still be unable to read; or a 404."""
    return access_to_scene(reader, first_or_404(_scene_of(reader.campaign.pk, key)))


@prepared
def _scene_of(campaign_id: int, key: str) -> QuerySet[Post, str]:
    return Post.unfiltered.filter(scene__campaign=campaign_id, key=key).values_list("scene__key", flat=True)


@prepared
def _post(key: str, *, read_filter: ReadFilter) -> QuerySet[Post]:
    return read_filter.posts.filter(key=key).select_related("character", "author", "audience")


def whole_cast(scene: Scene) -> QuerySet[Character]:
    """Everyone who is in the scene now, secret or not. An open scene has every player's character in it."""
    return _cast_of(scene.campaign_id, ids([scene.pk]), is_open=scene.open_to_members)


def _cast_of(campaign_id: int, scenes: Ids, *, is_open: bool) -> QuerySet[Character]:
    approved = Character.objects.filter(campaign=campaign_id, status=Character.Status.APPROVED)
    placed = approved.filter(
        pk__in=Place.objects.filter(scene__in=Among(scenes), reads_until=None).values("character")
    )
    return (placed | approved.exclude(player=None) if is_open else placed).order_by("pk")


@prepared
def _cast_and_players(campaign_id: int, scenes: Ids, *, is_open: bool) -> QuerySet[Character]:
    return _cast_of(campaign_id, scenes, is_open=is_open).select_related("player")


@read_once
def cast(access: Access) -> list[Character]:
    """The cast as this reader knows it. Someone who has left does not learn who came after."""
    return cast_of_any([access])


def cast_of_any(accesses: Sequence[Access]) -> list[Character]:
    """Whoever is in the `cast` of any of one reader's scenes."""
    if not (scenes := [one.scene for one in accesses if one.is_present]):
        return []
    reader, is_open = accesses[0].reader, any(scene.open_to_members for scene in scenes)
    everyone = _cast_and_players(reader.campaign.pk, ids(scene.pk for scene in scenes), is_open=is_open)
    return [one for one in everyone if one.listed or reader.controls(one)]


def speakers(access: Access) -> list[Character]:
    """Whom the reader can post as. The GM can speak for anyone in the cast, and for any character of theirs."""
    if access.scene.out_of_character:
        return []
    present = [character for character in cast(access) if access.reader.controls(character)]
    if not access.reader.is_gm:
        return present
    extras = _extras(access.reader.campaign.pk)
    for one in extras:
        one.campaign = access.reader.campaign
    return [*(one for one in present if one.player_id), *extras]


@prepared
def _extras(campaign_id: int) -> QuerySet[Character]:
    approved = Character.objects.filter(campaign=campaign_id, status=Character.Status.APPROVED)
    return approved.filter(player=None).order_by("name", "pk")


def where_it_speaks(character: Character, accesses: Sequence[Access]) -> list[Access]:
    """Those of one reader's accesses whose `speakers` have the character, in one query."""
    places = Place.objects.filter(character=character, reads_until=None)
    placed = set(places.values_list("scene", flat=True)) if character.player_id else set()

    def speaks(access: Access) -> bool:
        if access.scene.out_of_character or not access.reader.controls(character):
            return False
        is_cast = access.scene.open_to_members or access.scene.pk in placed
        return character.player_id is None or (access.is_present and is_cast)

    return list(filter(speaks, accesses)) if character.is_approved else []


def recipients(access: Access) -> list[Character]:
    return [character for character in cast(access) if character.player_id]


@read_once
def open_prompts(access: Access) -> list[Prompt]:
    """What the scene is waiting for. A decision still owed concerns whoever is present, whenever it arose."""
    prompts = with_sheets(_open_prompts(read_filter=access.read_filter))
    for prompt in prompts:
        prompt.scene = access.scene
    return prompts


@prepared
def _open_prompts(*, read_filter: ReadFilter) -> QuerySet[Prompt]:
    found = read_filter.readable(Prompt).filter(closed_by=None)
    return selecting_sheets(found).select_related("character__player", "action").order_by("pk")


def is_owed_by(reader: Reader, prompt: Prompt) -> bool:
    """Whether a decision is the reader's own. The GM can answer anybody's, but owes only those with no player."""
    if prompt.character is None or prompt.is_offstage:
        return reader.is_gm
    if prompt.answered_in_secret:
        return False
    return reader.plays(prompt.character) or (reader.is_gm and prompt.character.player_id is None)


def prompt_to_answer(reader: Reader, key: str) -> tuple[Prompt, Access]:
    """A prompt, open or not, that the reader may answer; otherwise a 404."""
    prompt = first_or_404(with_sheets(_prompts_keyed(reader.campaign.pk, key)))
    access = access_to_scene(reader, prompt.scene.key)
    if not (reader.is_gm or (access.is_present and is_owed_by(reader, prompt))):
        raise Http404
    return prompt, access


@prepared
def _prompts_keyed(campaign_id: int, key: str) -> QuerySet[Prompt]:
    return selecting_sheets(Prompt.unfiltered.filter(scene__campaign=campaign_id, key=key)).select_related(
        "scene"
    )
