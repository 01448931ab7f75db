"""Notifications as a person reads them: all that one scene asks of them is one alert."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime

from django.urls import reverse
from django.utils import formats, timezone
from django.utils.translation import gettext as _

from rolnegro.campaigns.models import Campaign
from rolnegro.notifications.character_news import CHARACTER_NEWS
from rolnegro.notifications.models import CALLS, Notification, NotificationKind
from rolnegro.scenes.models import Post, Prompt
from rolnegro.scenes.prompts.kinds import PROMPT_KINDS


@dataclass(frozen=True)
class Alert:
    """Notifications that are told as one, the most pressing first.

    Its words name a scene and a decision, and never quote a post.
    """

    rows: tuple[Notification, ...]

    @property
    def kind(self) -> NotificationKind:
        return NotificationKind(self.rows[0].kind)

    @property
    def campaign(self) -> Campaign:
        return self.rows[0].member.campaign

    @property
    def at(self) -> datetime:
        return max(one.at for one in self.rows)

    @property
    def is_new(self) -> bool:
        return not all(one.seen for one in self.rows)

    @property
    def prompts(self) -> list[Prompt]:
        return [one.prompt for one in self.rows if one.prompt]

    @property
    def path(self) -> str:
        first = self.rows[0]
        if first.prompt:
            return reverse("scene", args=[self.campaign.key, first.prompt.scene.key])
        if self.kind == NotificationKind.WEBHOOK:
            return reverse("discord", args=[self.campaign.key])
        if first.application and self.kind == NotificationKind.APPLICATION:
            return reverse("answer_application", args=[self.campaign.key, first.application.key])
        if first.application:
            return reverse("own_application", args=[first.application.key])
        about = first.post or first.character
        assert about is not None
        section = CHARACTER_NEWS[self.kind].section if self.kind in CHARACTER_NEWS else None
        route = "post" if first.post else "character"
        return reverse(route, args=[self.campaign.key, about.key], fragment=section)

    @property
    def text(self) -> str:
        first = self.rows[0]
        if first.prompt:
            what = ", ".join(dict.fromkeys(str(PROMPT_KINDS[prompt.kind].owed) for prompt in self.prompts))
            return _about_prompts(self.kind) % {"scene": first.prompt.scene, "what": what}
        if first.post:
            return _about_a_post(self.kind, first.post)
        if self.kind == NotificationKind.WEBHOOK:
            return _("The Discord webhook no longer works, and is switched off")
        if first.application:
            return _about_an_application(self.kind) % {"name": first.application.name}
        return _about_a_character(self.kind) % {"name": first.character}

    @property
    def deadline(self) -> str:
        dates = [prompt.due_at for prompt in self.prompts if prompt.due_at and prompt.due_at > timezone.now()]
        if self.kind not in CALLS or not dates:
            return ""
        when = formats.date_format(timezone.localtime(min(dates)), "DATETIME_FORMAT")
        return _("Deadline: %(when)s") % {"when": when}


def grouped(notifications: Iterable[Notification]) -> list[Alert]:
    """The alerts that these notifications make, the most pressing first."""
    groups = defaultdict(list)
    for one in sorted(notifications, key=lambda one: NotificationKind.values.index(one.kind)):
        groups[_topic(one)].append(one)
    return [Alert(tuple(rows)) for rows in groups.values()]


def _topic(one: Notification) -> tuple[str, int]:
    if one.prompt:
        return NotificationKind.TURN if one.kind in CALLS else one.kind, one.prompt.scene_id
    if one.post and one.kind == NotificationKind.POSTS:
        return one.kind, one.post.scene_id
    return one.kind, one.pk


def _about_prompts(kind: NotificationKind) -> str:
    return {
        NotificationKind.NUDGE: _("The GM is waiting for you in “%(scene)s”: %(what)s"),
        NotificationKind.REMINDER: _("Time is running out in “%(scene)s”: %(what)s"),
        NotificationKind.TURN: _("Your turn in “%(scene)s”: %(what)s"),
        NotificationKind.STUCK: _("A turn in “%(scene)s” cannot go on without you: %(what)s"),
        NotificationKind.AUTOMATIC: _(
            "Your deadline passed in “%(scene)s”, and your turn was taken for you: %(what)s"
        ),
        NotificationKind.LAPSED: _(
            "Your deadline passed in “%(scene)s”, and this is no longer asked of you: %(what)s"
        ),
    }[kind]


def _about_a_character(kind: NotificationKind) -> str:
    if kind in CHARACTER_NEWS:
        return str(CHARACTER_NEWS[kind].text)
    return {
        NotificationKind.DRAFT: _("%(name)s awaits your approval"),
        NotificationKind.RETURNED: _("The GM has returned %(name)s to you for changes"),
        NotificationKind.APPROVED: _("The GM has approved %(name)s"),
        NotificationKind.GIVEN: _("The GM has given you %(name)s to play"),
    }[kind]


def _about_an_application(kind: NotificationKind) -> str:
    return {
        NotificationKind.APPLICATION: _("%(name)s applies to play"),
        NotificationKind.ACCEPTED: _("The GM has accepted your application"),
        NotificationKind.DECLINED: _("The GM has declined your application"),
    }[kind]


def _about_a_post(kind: NotificationKind, post: Post) -> str:
    return {
        NotificationKind.PRIVATE: _("A private post for you in “%(scene)s”"),
        NotificationKind.MENTION: _("You are mentioned in “%(scene)s”"),
        NotificationKind.POSTS: _("New posts in “%(scene)s”"),
    }[kind] % {"scene": post.scene}
