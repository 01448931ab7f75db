"""What a reader finds in a scene."""

from django.db.models import Exists, OuterRef, Prefetch, QuerySet
from django.http import Http404
from django.shortcuts import get_object_or_404

from combat.sheets import Fate
from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import Character, Grant
from rolnegro.scenes import access
from rolnegro.scenes.access import Access
from rolnegro.scenes.history import revisions
from rolnegro.scenes.models import Aside, Post, Prompt, Scene


def posts(seat: Access) -> QuerySet[Post]:
    """Each has, as `readable_asides`, those of its asides that the reader may see."""
    asides = Aside.objects.filter(seat.may_read).order_by("pk")
    grants = Grant.objects.select_related("character").only("audience", "character__name").order_by("pk")
    return (
        seat.posts.select_related("character", "author", "audience")
        .annotate(is_edited=Exists(revisions(seat).filter(post=OuterRef("pk"))))
        .defer("character__stored_sheet", "character__stored_sombra_sheet", "character__description")
        .prefetch_related(Prefetch("audience__grants", grants), Prefetch("asides", asides, "readable_asides"))
    )


def find_post(reader: Reader, key: str) -> tuple[Post, Access]:
    """A post that the reader may see, or a 404."""
    in_campaign = Post.objects.filter(scene__campaign=reader.campaign).select_related("scene")
    seat = access.to_scene(reader, get_object_or_404(in_campaign.only("scene__key"), key=key).scene.key)
    return get_object_or_404(seat.posts.select_related("character", "author", "audience"), key=key), seat


def latest_change(seat: Access) -> int | None:
    changes = seat.scene.posts.filter(seat.may_read).order_by("-changed")
    return changes.values_list("changed", flat=True).first()


def whole_cast(scene: Scene) -> QuerySet[Character]:
    """Everyone who is in the scene now, secret or not. An open scene has every player's character in it."""
    approved = Character.objects.filter(campaign=scene.campaign_id, status=Character.Status.APPROVED)
    placed = approved.filter(pk__in=scene.places.filter(reads_until=None).values("character"))
    return (placed | approved.exclude(player=None) if scene.open_to_members else placed).order_by("pk")


def cast(seat: Access) -> list[Character]:
    """The cast as this reader knows it. Someone who has left does not learn who came after."""
    if not seat.is_present:
        return []
    if seat.known_cast is None:
        everyone = whole_cast(seat.scene).select_related("player")
        seat.known_cast = [one for one in everyone if one.listed or seat.reader.controls(one)]
    return list(seat.known_cast)


def speakers(seat: Access) -> list[Character]:
    """Whom the reader can post as. The GM can speak for anyone in the cast, and for any character of theirs."""
    if seat.scene.out_of_character:
        return []
    present = [character for character in cast(seat) if seat.reader.controls(character)]
    if not seat.reader.is_gm:
        return present
    extras = seat.reader.campaign.characters.filter(player=None, status=Character.Status.APPROVED)
    return [*(one for one in present if one.player_id), *extras.order_by("name")]


def recipients(seat: Access) -> list[Character]:
    return [character for character in cast(seat) if character.player_id]


def able_to_roll(seat: Access) -> list[Character]:
    """The characters with numbers, still in play, whom the reader can roll for here."""
    sheets = [(character, character.sheet) for character in speakers(seat)]
    return [character for character, sheet in sheets if sheet.pools and sheet.fate is Fate.IN_PLAY]


def open_prompts(seat: Access) -> list[Prompt]:
    """What the scene is waiting for. A decision still owed concerns whoever is present, whenever it arose."""
    if not seat.is_present:
        return []
    found = seat.scene.prompts.filter(seat.may_read_current, closed_by=None)
    return list(found.select_related("character__player", "action").order_by("pk"))


def is_owed_by(reader: Reader, prompt: Prompt) -> bool:
    """Their own decision. The GM can answer anybody's, and owes those of characters with no player."""
    if prompt.character is None:
        return reader.is_gm
    if prompt.answered_in_secret:
        return False
    return reader.plays(prompt.character) or (reader.is_gm and prompt.character.player_id is None)


def prompt_to_answer(reader: Reader, key: str) -> tuple[Prompt, Access]:
    """A prompt, open or not, that the reader may answer; otherwise a 404."""
    in_campaign = Prompt.objects.filter(scene__campaign=reader.campaign)
    prompt = get_object_or_404(in_campaign.select_related("scene", "character"), key=key)
    seat = access.to_scene(reader, prompt.scene.key)
    if not (reader.is_gm or (seat.is_present and is_owed_by(reader, prompt))):
        raise Http404
    return prompt, seat


def owed(seat: Access) -> list[Prompt]:
    """The reader's own decisions that the scene is waiting for."""
    return [prompt for prompt in open_prompts(seat) if prompt.is_awaited and is_owed_by(seat.reader, prompt)]


def owed_in_campaign(reader: Reader) -> dict[Scene, list[Prompt]]:
    waiting = Prompt.objects.filter(
        scene__campaign=reader.campaign, closed_by=None, answered=False, optional=False
    )
    scene_ids = set(waiting.values_list("scene", flat=True))
    seats = [seat for seat in access.to_all_scenes(reader) if seat.scene.pk in scene_ids] if scene_ids else []
    return {seat.scene: prompts for seat in seats if (prompts := owed(seat))}


def last_post(seat: Access) -> Post | None:
    return seat.posts.select_related("character", "author").last()
