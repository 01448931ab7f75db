"""What in a campaign may deserve a notification. `gathering.py` drops what is told already, or no longer holds."""

from collections.abc import Iterator
from datetime import datetime, timedelta

from django.db.models import Exists, OuterRef, Q, QuerySet

from rolnegro.campaigns.models import Application, Campaign, Membership
from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import Character, Grant, Reach
from rolnegro.notifications.character_news import CHARACTER_NEWS
from rolnegro.notifications.models import MISSES, Notification, NotificationKind, Nudge, Preferences
from rolnegro.notifications.relevance import LEFT_TO_THE_GM
from rolnegro.pace.deadlines import awaited_in
from rolnegro.scenes.access import access_to_these
from rolnegro.scenes.models import AWAITED, Passage, Post, Prompt, Stuck, Unread, Voice
from rolnegro.scenes.prompts.kinds import waivers
from rolnegro.scenes.unread import news

RECENT = timedelta(days=7)

# By the verb of an action whose result is the character's key.
_ABOUT_A_CHARACTER = {
    "character.return": NotificationKind.RETURNED,
    "character.approve": NotificationKind.APPROVED,
    "character.create": NotificationKind.GIVEN,
    "character.hand_over": NotificationKind.GIVEN,
}

# By the state that the GM's answer gave an application.
_ANSWERS: dict[str, NotificationKind] = {
    Application.State.ACCEPTED: NotificationKind.ACCEPTED,
    Application.State.DECLINED: NotificationKind.DECLINED,
}

# Every pass of the clock reads these for each deadline on the site.
_TO_REMIND = (
    *("key", "kind", "due_at", "closed_by", "answered", "optional", "answered_in_secret", "action__at"),
    *("scene__campaign__pace_hours", "scene__campaign__days_off", "scene__campaign__time_zone"),
    *("character__player__away_from", "character__player__away_until"),
)


def reminders_due(now: datetime, among: QuerySet[Prompt]) -> list[Prompt]:
    """The prompts that have a quarter of their time left.

    The campaign's pace bounds that time, since a pause stretches it. One that nobody can be given is left out, or
    it would be found again, and lock its campaign, at every pass.
    """
    has_an_owner = Q(character__player=None) | Q(character__player__user__is_active=True)
    running = among.filter(
        AWAITED, ~_told(NotificationKind.REMINDER), has_an_owner, answered_in_secret=False, due_at__gt=now
    ).exclude(stuck=Stuck.OFFSTAGE)
    running = running.select_related("action", "scene__campaign", "character__player").only(*_TO_REMIND)
    return [
        one for one in running if one.due_at and _is_near(one, one.due_at, now) and not _is_away(one, now)
    ]


def _is_away(prompt: Prompt, now: datetime) -> bool:
    player = prompt.character.player if prompt.character else None
    return player is not None and player.is_away(prompt.scene.campaign.date_of(now))


def _is_near(prompt: Prompt, due_at: datetime, now: datetime) -> bool:
    pace = prompt.scene.campaign.pace
    whole = pace.between(prompt.action.at, due_at)
    return pace.between(now, due_at) <= min(whole, pace.allowance or whole) / 4


def newly_stuck(among: QuerySet[Prompt]) -> QuerySet[Prompt]:
    return among.filter(AWAITED, ~_told(NotificationKind.STUCK), stuck__in=LEFT_TO_THE_GM)


def _told(*kinds: NotificationKind) -> Exists:
    return Exists(Notification.objects.filter(prompt=OuterRef("pk"), kind__in=kinds))


class Causes:
    """Finds the notifications that one campaign may deserve. Some may be for people whom they do not concern."""

    def __init__(self, campaign: Campaign, now: datetime) -> None:
        self.campaign, self.now = campaign, now
        seated = campaign.memberships.filter(active=True, user__is_active=True).select_related("user")
        self.members = {member.pk: member for member in seated}
        self.gms = [member for member in self.members.values() if member.is_gm]
        self.prompts = (
            Prompt.unfiltered.filter(scene__campaign=campaign).select_related("character").order_by("pk")
        )

    def of_time(self) -> Iterator[Notification]:
        """The notifications that come about with no action: reminders, and prompts that are stuck."""
        for prompt in reminders_due(self.now, self.prompts):
            yield from self._calls(NotificationKind.REMINDER, prompt, prompt.key)
        for prompt in newly_stuck(self.prompts):
            for gm in self.gms:
                yield Notification(member=gm, kind=NotificationKind.STUCK, cause=prompt.key, prompt=prompt)

    def of_actions(self, after: int) -> Iterator[Notification]:
        yield from self._turns()
        yield from self._nudges(after)
        yield from self._automatic_turns()
        yield from self._drafts()
        yield from self._applications(after)
        yield from self._characters(after)
        yield from self._character_news(after)
        yield from self._posts(after)

    def _calls(self, kind: NotificationKind, prompt: Prompt, cause: str) -> Iterator[Notification]:
        for member in self._owing(prompt):
            if not member.is_away(self.campaign.date_of(self.now)):
                yield Notification(member=member, kind=kind, cause=cause, prompt=prompt)

    def _owing(self, prompt: Prompt) -> list[Membership]:
        player = prompt.character.player_id if prompt.character else None
        if player is None:
            return self.gms
        return [self.members[player]] if player in self.members else []

    def _turns(self) -> Iterator[Notification]:
        for prompt in awaited_in(self.campaign.pk).select_related("action", "character").order_by("pk"):
            for call in self._calls(NotificationKind.TURN, prompt, prompt.key):
                if prompt.action.automatic or prompt.action.actor_id != call.member.pk:
                    yield call

    def _nudges(self, after: int) -> Iterator[Notification]:
        nudges = Nudge.objects.filter(action__campaign=self.campaign, action__sequence__gt=after)
        for nudge in nudges.select_related("action", "prompt__character").order_by("pk"):
            calls = self._calls(
                NotificationKind.NUDGE, nudge.prompt, f"{nudge.prompt.key} {nudge.action.sequence}"
            )
            yield from (call for call in calls if call.member.pk != nudge.action.actor_id)

    def _automatic_turns(self) -> Iterator[Notification]:
        """A notification for each missed deadline. The turns that follow it, until the player is back, add none."""
        missed = self.prompts.filter(
            ~_told(*MISSES), missed_by__in=self.members, due_at__gt=self.now - RECENT
        )
        for prompt in missed.exclude(stuck__in=LEFT_TO_THE_GM).select_related("closed_by"):
            kind = (
                NotificationKind.LAPSED
                if prompt.closed_by and prompt.closed_by.verb in waivers()
                else NotificationKind.AUTOMATIC
            )
            for member in self._owing(prompt):
                if member.pk == prompt.missed_by_id:
                    yield Notification(member=member, kind=kind, cause=prompt.key, prompt=prompt)

    def _drafts(self) -> Iterator[Notification]:
        for draft in self.campaign.characters.filter(status=Character.Status.SUBMITTED).order_by("pk"):
            for gm in self.gms:
                if gm.pk != draft.player_id:
                    yield Notification(
                        member=gm, kind=NotificationKind.DRAFT, cause=draft.revision, character=draft
                    )

    def _applications(self, after: int) -> Iterator[Notification]:
        """The GMs are told of an application, and its sender of their answer."""
        changed = Application.objects.filter(seat__campaign=self.campaign, sequence__gt=after)
        for one in (
            changed.select_related("seat__user").order_by("pk") if self.campaign.has_applications else ()
        ):
            about = {"cause": str(one.sequence), "application": one}
            if one.is_pending:
                yield from (
                    Notification(member=gm, kind=NotificationKind.APPLICATION, **about) for gm in self.gms
                )
            elif one.state in _ANSWERS:
                yield Notification(member=one.seat, kind=_ANSWERS[one.state], **about)

    def _characters(self, after: int) -> Iterator[Notification]:
        """What the GM has done with a player's character. Only the latest counts."""
        done = self.campaign.actions.filter(sequence__gt=after, verb__in=_ABOUT_A_CHARACTER)
        latest = {one.result: one for one in done.order_by("sequence")}
        for character in self.campaign.characters.filter(key__in=latest, player__in=self.members).order_by(
            "pk"
        ):
            action = latest[character.key]
            kind = _ABOUT_A_CHARACTER[action.verb]
            cause = character.revision if kind == NotificationKind.RETURNED else str(action.sequence)
            if character.player_id != action.actor_id:
                member = self.members[character.player_id or 0]
                yield Notification(member=member, kind=kind, cause=cause, character=character)

    def _character_news(self, after: int) -> Iterator[Notification]:
        verbs = [told.verb for told in CHARACTER_NEWS.values()]
        done = list(self.campaign.actions.filter(sequence__gt=after, verb__in=verbs))
        characters = self.campaign.characters.in_bulk() if done else {}
        for kind, told in CHARACTER_NEWS.items():
            actors = {one.result: one.actor_id for one in done if one.verb == told.verb}
            for cause, (key, character_id) in told.causes(actors).items() if actors else ():
                character = characters[character_id]
                players = [one for one in self.members.values() if one.pk == character.player_id]
                for member in self.gms if told.is_for_gms else players:
                    if member.pk != actors[key]:
                        yield Notification(member=member, kind=kind, cause=cause, character=character)

    def _posts(self, after: int) -> Iterator[Notification]:
        changed = Post.unfiltered.filter(scene__campaign=self.campaign, changed__gt=after)
        # A change to a passage leaves its post's row as it was, and is news only to those whom it mentions.
        passages = Passage.unfiltered.filter(action__campaign=self.campaign, action__sequence__gt=after)
        is_news = Q(post__in=changed) | Q(post__in=passages.values("post"), mentioned=True)
        unread = Unread.objects.filter(is_news, member__in=self.members, kept=False)
        recent = (
            unread.filter(since__gt=self.now - RECENT)
            .select_related("post")
            .defer("post__body", "post__notes")
        )
        others = Grant.objects.filter(audience=OuterRef("post__audience")).exclude(
            character__player=OuterRef("post__author")
        )
        names_others = Exists(others) | Q(post__audience__member__isnull=False)
        with_new_posts = set()
        for mark in recent.annotate(names_others=names_others).order_by("post_id"):
            member, post = self.members[mark.member_id], mark.post
            if post.author_id == member.pk:
                continue
            is_private = _is_private(post, member, names_others=mark.names_others)
            if is_private or mark.mentioned:
                kind = NotificationKind.PRIVATE if is_private else NotificationKind.MENTION
                yield Notification(member=member, kind=kind, cause=post.key, post=post)
            else:
                with_new_posts.add((member, post.scene_id))
        keen = Preferences.objects.filter(every_post=True, user__memberships__campaign=self.campaign)
        keen_users = set(keen.values_list("user", flat=True)) if with_new_posts else set()
        for member, scene in with_new_posts:
            if member.user_id in keen_users:
                yield from _backlog(member, scene)


def _is_private(post: Post, member: Membership, *, names_others: bool) -> bool:
    """Whether to tell a member of a post as a private one.

    The GM reads every whisper, and is told only of those that name nobody but their writer's characters.
    """
    if post.voice == Voice.RULES or post.reach not in (Reach.NAMED, Reach.GM):
        return False
    return not names_others if member.is_gm else post.reach == Reach.NAMED


def _backlog(member: Membership, scene: int) -> Iterator[Notification]:
    """A scene's notification of new posts. Its cause is the first unread one, so it comes once until they read it."""
    for backlog in news.backlogs(access_to_these(Reader(member), [scene])).values():
        yield Notification(
            member=member, kind=NotificationKind.POSTS, cause=backlog.first.key, post=backlog.first
        )
