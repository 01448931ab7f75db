"""Which notifications still hold for their reader. This is asked whenever one is made, counted, shown or sent."""

from collections import defaultdict
from collections.abc import Iterable
from functools import reduce
from operator import or_

from django.db.models import Q, QuerySet

from rolnegro.campaigns.models import Application, Membership
from rolnegro.characters.audiences import Reader, readers_of
from rolnegro.characters.models import Character, Reach
from rolnegro.common.id_lists import Among, Ids, ids
from rolnegro.common.prepared import prepared
from rolnegro.notifications.character_news import CHARACTER_NEWS
from rolnegro.notifications.models import MISSES, Notification, NotificationKind
from rolnegro.scenes.access import accesses_to
from rolnegro.scenes.many_scenes import UserCampaigns, UserScenes, prepared_for_accesses
from rolnegro.scenes.models import Passage, Post, Prompt, Removal, Scene, Stuck
from rolnegro.scenes.posts.mentions import calls
from rolnegro.scenes.queries import is_owed_by

LEFT_TO_THE_GM = (Stuck.GM, Stuck.DEATH, Stuck.OFFSTAGE)


def with_subjects(rows: QuerySet[Notification]) -> QuerySet[Notification]:
    related = ("prompt__scene", "prompt__character", "post__scene", "application")
    found = rows.select_related("member__campaign", "character", *related)
    return found.defer("post__body", "post__notes").order_by("pk")


def still_relevant(notifications: Iterable[Notification]) -> list[Notification]:
    by_person: dict[int | Membership, list[Notification]] = defaultdict(list)
    to_outsiders = []
    for one in notifications:
        if one.member.active:
            by_person[one.member.user_id or one.member].append(one)
        elif one.kind == NotificationKind.DECLINED and one.application and _stands(one, one.application):
            to_outsiders.append(one)
    return [*to_outsiders, *(one for own in by_person.values() for one in _relevant_to_one_person(own))]


def _stands(told: Notification, application: Application) -> bool:
    """News of an application holds until its state changes."""
    return str(application.sequence) == told.cause


def _relevant_to_one_person(own: list[Notification]) -> list[Notification]:
    """More campaigns, scenes and notifications cost no more queries."""
    reader_for = {reader.member: reader for reader in readers_of(one.member for one in own)}
    readers = list(reader_for.values())
    scenes = {about.scene_id for one in own if (about := one.prompt or one.post)}
    accesses = accesses_to(readers, _scenes(ids(scenes), *UserCampaigns.of(readers))) if scenes else []
    posts, prompts = (
        [one.post_id for one in own if one.post_id],
        [one.prompt_id for one in own if one.prompt_id],
    )
    readable = set(_readable_posts(accesses, ids(posts)) if posts else ())
    known = set(_known_prompts(accesses, ids(prompts)) if prompts else ())
    mentions = [one for one in own if one.kind == NotificationKind.MENTION]
    called = _called_in_passages(reader_for, mentions)
    standing = _standing_news(own)

    def holds(one: Notification) -> bool:
        reader = reader_for[one.member]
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


@prepared
def _scenes(among: Ids, *campaigns: Ids) -> QuerySet[Scene]:
    return UserCampaigns(*campaigns).scenes(Q(pk__in=Among(among)))


@prepared_for_accesses
def _readable_posts(scenes: UserScenes, among: Ids) -> QuerySet[Post, int]:
    return scenes.posts().filter(pk__in=Among(among), removed=Removal.NONE).values_list("pk", flat=True)


@prepared_for_accesses
def _known_prompts(scenes: UserScenes, among: Ids) -> QuerySet[Prompt, int]:
    return scenes.prompts().filter(pk__in=Among(among)).values_list("pk", flat=True)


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


def _called_in_passages(reader_for: dict[Membership, Reader], mentions: list[Notification]) -> set[int]:
    """The ids of the posts, among these notifications', that mention their reader only in a passage of theirs."""
    asking = {
        one.post.pk: reader_for[one.member]
        for one in mentions
        if one.post and not calls(one.post, reader_for[one.member])
    }
    if not asking:
        return set()
    theirs = (
        Q(post__in=[post for post, one in asking.items() if one is reader]) & reader.may_read()
        for reader in set(asking.values())
    )
    passages = Passage.unfiltered.filter(reduce(or_, theirs)).only("post", "stored_mentions")
    return {one.post_id for one in passages if calls(one, asking[one.post_id])}


def _post_concerns(reader: Reader, kind: str, post: Post, called: set[int]) -> bool:
    if kind == NotificationKind.MENTION:
        return calls(post, reader) or post.pk in called
    return kind != NotificationKind.PRIVATE or post.reach != Reach.EVERYONE
