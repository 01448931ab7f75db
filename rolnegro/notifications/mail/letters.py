"""The wording of each mail, in plain text. Links begin with the public address, never with a request's host."""

from dataclasses import dataclass

from django.conf import settings
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from rolnegro.notifications.alerts import Alert
from rolnegro.notifications.models import Preferences
from rolnegro.scenes.unread.news import Backlog


@dataclass(frozen=True)
class Letter:
    subject: str
    paragraphs: list[str]
    leave_link: str = ""

    @property
    def body(self) -> str:
        leaving = [_lines(_("To stop these mails:"), self.leave_link)] if self.leave_link else []
        return "\n\n".join([*self.paragraphs, *leaving]) + "\n"

    @property
    def safe_subject(self) -> str:
        """The subject on one line, with nothing that a mail program would decode as an encoded word."""
        return _lines(self.subject).replace("=?", "= ?")


def confirmation(saved: Preferences) -> Letter:
    """The letter that confirms an address.

    Whoever gets it may not have asked for it, so it carries no text that a user chose.
    """
    opening = _lines(
        _("To get your notifications from Rol Negro at this address, open this link and confirm:"),
        _link(reverse("confirm_mail", args=[saved.confirm_token])),
    )
    closing = _("If you did not ask for this, ignore it: nothing else will be sent.")
    return Letter(_("Confirm your address for Rol Negro"), [opening, closing])


def at_once(saved: Preferences, alerts: list[Alert]) -> Letter:
    return Letter(f"[{alerts[0].campaign}] {alerts[0].text}", list(map(_told, alerts)), _leave_link(saved))


def digest(saved: Preferences, alerts: list[Alert], backlogs: list[tuple[str, str, Backlog]]) -> Letter:
    """The daily letter. Each backlog comes with its campaign's title and key."""
    paragraphs = list(map(_told, alerts))
    for title, key, backlog in backlogs:
        words = ngettext(
            "%(count)d unread post in “%(scene)s”", "%(count)d unread posts in “%(scene)s”", backlog.count
        ) % {"count": backlog.count, "scene": backlog.scene}
        paragraphs.append(_lines(title, words, _link(reverse("post", args=[key, backlog.first.key]))))
    return Letter(_("Your daily digest from Rol Negro"), paragraphs, _leave_link(saved))


def _told(alert: Alert) -> str:
    return _lines(alert.campaign.title, alert.text, alert.deadline, _link(alert.path))


def _lines(*lines: str) -> str:
    return "\n".join(" ".join(line.split()) for line in lines if line)


def _leave_link(saved: Preferences) -> str:
    return _link(reverse("unsubscribe", args=[saved.leave_token]))


def _link(path: str) -> str:
    assert settings.PUBLIC_ADDRESS is not None
    return f"{settings.PUBLIC_ADDRESS.origin}{path}"
