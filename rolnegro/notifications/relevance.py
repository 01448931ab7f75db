"""Which notifications still hold for their reader. This is asked whenever one is made, counted, shown or sent."""

from collections import defaultdict
from collections.abc import Iterable

from django.db.models import QuerySet

from rolnegro.campaigns.models import Application, Membership
from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import Character, Reach
from rolnegro.notifications.character_news import CHARACTER_NEWS
from rolnegro.notifications.models import MISSES, Notification, NotificationKind
from rolnegro.scenes import many_scenes
from rolnegro.scenes.access import Access, access_to_these
from rolnegro.scenes.models import Passage, Post, Prompt, Removal, Stuck
from rolnegro.scenes.posts.mentions import calls
from rolnegro.scenes.queries import is_owed_by

LEFT_TO_THE_GM = (Stuck.GM, Stuck.DEATH, Stuck.OFFSTAGE)


def with_subjects(rows: QuerySet[Notification]) -> QuerySet[Notification]:
    related = ("prompt__scene", "prompt__character", "post__scene", "application")
    found = rows.select_related("member__campaign", "character", *related)
    return found.defer("post__body", "post__notes").order_by("pk")


def still_relevant(notifications: Iterable[Notification]) -> list[Notification]:
    by_member: dict[Membership, list[Notification]] = defaultdict(list)
    to_outsiders = []
    for one in notifications:
        if one.member.active:
            by_member[one.member].append(one)
        elif one.kind == NotificationKind.DECLINED and one.application and _stands(one, one.application):
            to_outsiders.append(one)
    return [
        *to_outsiders,
        *(one for member, own in by_member.items() for one in _relevant_to(Reader(member), own)),
    ]


def _stands(told: Notification, application: Application) -> bool:
    """News of an application holds until its state changes."""
    return str(application.sequence) == told.cause


def _relevant_to(reader: Reader, own: list[Notification]) -> list[Notification]:
    scenes = {about.scene_id for one in own if (about := one.prompt or one.post)}
    accesses = access_to_these(reader, scenes) if scenes else []
    posts = many_scenes.posts(accesses).filter(pk__in=[one.post_id for one in own if one.post_id])
    readable = set(posts.filter(removed=Removal.NONE).values_list("pk", flat=True))
    known = _known_prompts(accesses, [one.prompt_id for one in own if one.prompt_id])
    called = _called_in_passages(reader, [one for one in own if one.kind == NotificationKind.MENTION])
    standing = _standing_news(own)

    def holds(one: Notification) -> bool:
        if one.prompt:
            return one.prompt_id in known and _prompt_concerns(reader, one.kind, one.prompt)
        if one.post:
            return one.post_id in readable and _post_concerns(reader, one.kind, one.post, called)
        if one.application:
            return _stands(one, one.application) and (
                reader.is_gm or one.kind != NotificationKind.APPLICATION
            )
        if one.character and one.kind in CHARACTER_NEWS:
            is_theirs = reader.is_gm if CHARACTER_NEWS[one.kind].is_for_gms else reader.plays(one.character)
            return is_theirs and one.cause in standing[one.kind]
        if one.character:
            return _character_concerns(reader, one, one.character)
        return reader.is_gm

    return list(filter(holds, own))


def _standing_news(own: list[Notification]) -> dict[str, set[str]]:
    """The causes that still hold, for each kind of a character's news among these notifications."""
    return {
        kind: news.still_holding(causes)
        for kind, news in CHARACTER_NEWS.items()
        if (causes := [one.cause for one in own if one.kind == kind])
    }


def _known_prompts(accesses: list[Access], among: list[int]) -> set[int]:
    known: set[int] = set()
    for access in accesses if among else ():
        known.update(access.readable(Prompt).filter(pk__in=among).values_list("pk", flat=True))
    return known


def _prompt_concerns(reader: Reader, kind: str, prompt: Prompt) -> bool:
    if kind == NotificationKind.STUCK:
        return reader.is_gm and prompt.is_awaited and prompt.stuck in LEFT_TO_THE_GM
    if kind in MISSES:
        return is_owed_by(reader, prompt) and not prompt.is_awaited
    return is_owed_by(reader, prompt) and prompt.is_awaited


def _character_concerns(reader: Reader, told: Notification, character: Character) -> bool:
    """News of a draft holds until the draft is saved again."""
    if told.kind == NotificationKind.DRAFT:
        return reader.is_gm and character.awaits_approval and character.revision == told.cause
    return reader.plays(character) and (
        told.kind != NotificationKind.RETURNED or character.revision == told.cause
    )


def _called_in_passages(reader: Reader, mentions: list[Notification]) -> set[int]:
    """The ids of the posts, among these notifications', that mention the reader only in a passage of theirs."""
    posts = [one.post for one in mentions if one.post and not calls(one.post, reader)]
    if not posts:
        return set()
    passages = Passage.unfiltered.filter(reader.may_read(), post__in=posts).only("post", "stored_mentions")
    return {one.post_id for one in passages if calls(one, reader)}


def _post_concerns(reader: Reader, kind: str, post: Post, called: set[int]) -> bool:
    if kind == NotificationKind.MENTION:
        return calls(post, reader) or post.pk in called
    return kind != NotificationKind.PRIVATE or post.reach != Reach.EVERYONE
