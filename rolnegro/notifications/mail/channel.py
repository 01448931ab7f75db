"""Mail as a channel. What a user wants is asked again at the moment of sending."""

from collections.abc import Iterable
from datetime import timedelta
from email.utils import formataddr

from django.conf import settings
from django.core.mail import EmailMessage
from django.core.mail.message import sanitize_address
from django.utils import timezone

from rolnegro.accounts.models import User
from rolnegro.notifications import inbox, messages
from rolnegro.notifications.channels import Channel, Gone, Retry, SendResult, Sent
from rolnegro.notifications.mail import letters, refusals
from rolnegro.notifications.mail.letters import Letter
from rolnegro.notifications.mail.models import MailRefusal
from rolnegro.notifications.models import Delivery, Frequency, NotificationKind, Preferences
from rolnegro.scenes.unread import news


class Mail(Channel):
    """Sends mail. A delivery's target is a `Frequency`, or the token of an address to confirm."""

    name = "mail"
    lifetime = timedelta(days=2)

    def for_user(self, user: User) -> Iterable[str]:
        wishes = Preferences.objects.filter(user=user, confirmed=True, frequency=Frequency.AT_ONCE)
        return [Frequency.AT_ONCE] if settings.MAIL_SERVER and wishes.exists() else []

    def send(self, delivery: Delivery) -> SendResult:
        began = timezone.now()
        wishes = Preferences.objects.filter(user=delivery.user, user__is_active=True).exclude(address="")
        if not settings.MAIL_SERVER or not (saved := wishes.first()):
            return Gone()
        with messages.speaking_to(saved.user):
            letter = _letter(delivery, saved)
            outcome = _post(delivery, saved.address, letter) if letter else Sent()
        if letter and outcome == Sent() and delivery.target == Frequency.DAILY:
            wishes.update(digested_to=began)
        if isinstance(outcome, Gone):
            wishes.filter(confirm_token=delivery.target).update(asked_at=None)
        return outcome


MAIL = Mail()


def _letter(delivery: Delivery, saved: Preferences) -> Letter | None:
    if not saved.confirmed:
        return letters.confirmation(saved) if delivery.target == saved.confirm_token else None
    if delivery.target != saved.frequency:
        return None
    if saved.frequency == Frequency.DAILY:
        return _digest(saved)
    alerts = messages.alerts_of(delivery)
    return letters.at_once(saved, alerts) if alerts else None


def _digest(saved: Preferences) -> Letter | None:
    """The letter with all that is unseen, provided that some of it has come since the last one."""
    alerts = messages.worth_sending(
        one for one in inbox.unseen(saved.pk) if one.kind != NotificationKind.POSTS
    )
    backlogs = [
        (table.reader.campaign.title, table.reader.campaign.key, backlog)
        for table in news.for_user(saved.pk)
        if not table.reader.member.is_away(table.reader.campaign.date_of(timezone.now()))
        for backlog in table.backlogs
    ]
    times = [*(alert.at for alert in alerts), *(backlog.upto for _, _, backlog in backlogs)]
    is_news = any(at and at > saved.digested_to for at in times)
    return letters.digest(saved, alerts, backlogs) if is_news else None


def _post(delivery: Delivery, address: str, letter: Letter) -> SendResult:
    """Hands a letter to the server.

    Only a mailbox that does not exist is given up: anything else may be for the operator to mend.
    """
    server, site = settings.MAIL_SERVER, settings.PUBLIC_ADDRESS
    assert server is not None
    assert site is not None
    # A repeat has the same Message-ID, by which many mailboxes drop it.
    headers = {"Message-ID": f"<{delivery.key}@{site.host}>", "Auto-Submitted": "auto-generated"}
    if letter.leave_link:
        headers["List-Unsubscribe"] = f"<{letter.leave_link}>"
        headers["List-Unsubscribe-Post"] = "List-Unsubscribe=One-Click"
    sender = formataddr(("Rol Negro", server.sender))
    mail = EmailMessage(letter.safe_subject, letter.body, sender, [address], headers=headers).message()
    content = mail.as_bytes().replace(b"\n", b"\r\n")
    recipient = sanitize_address(address, "utf-8")
    try:
        server.send(recipient, content, greeting=site.host)
    except OSError as error:
        return _refused(error, recipient)
    _forget_refusal(delivery)
    return Sent()


def _refused(error: OSError, recipient: str) -> SendResult:
    sentence = refusals.sentence_of(error, recipient)
    if refusals.means_no_mailbox(error, sentence):
        return Gone(f"its mailbox does not exist: {sentence}")
    MailRefusal.objects.update_or_create(pk=1, defaults={"sentence": sentence, "at": timezone.now()})
    return Retry(reason=f"the server in ROLNEGRO_SMTP_URL did not take it: {sentence}")


def _forget_refusal(accepted: Delivery) -> None:
    """Deletes the stored refusal, unless it still explains why some other mail waits."""
    if not Delivery.objects.filter(channel=MAIL.name, attempts__gt=0).exclude(pk=accepted.pk).exists():
        MailRefusal.objects.all().delete()
