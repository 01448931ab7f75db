"""Sending a push (RFC 8030)."""

from datetime import timedelta

from django.conf import settings
from django.utils import timezone, translation
from django.utils.crypto import salted_hmac

from rolnegro.accounts.models import User
from rolnegro.notifications import messages, outgoing
from rolnegro.notifications.alerts import Alert
from rolnegro.notifications.channels import Channel, Gone, Retry, SendResult, Sent
from rolnegro.notifications.destinations import NotAllowed, parse
from rolnegro.notifications.models import Delivery, NotificationKind
from rolnegro.notifications.push import devices, encryption
from rolnegro.notifications.push.models import Device
from rolnegro.notifications.push.payloads import Push

KEPT_BY_THE_SERVICE = timedelta(days=3)
URGENCY = {NotificationKind.NUDGE: "high", NotificationKind.REMINDER: "high", NotificationKind.POSTS: "low"}


class PushChannel(Channel):
    name = "push"

    def for_user(self, user: User) -> list[str]:
        return [device.key for device in devices.signed_in_devices(user)] if settings.PUSH_HOSTS else []

    def send(self, delivery: Delivery) -> SendResult:
        device = Device.objects.select_related("user", "sign_in").filter(key=delivery.target).first()
        if not device or device.lapsed or not devices.is_signed_in(device):
            return Gone()
        alerts, message = messages.alerts_of(delivery), messages.for_delivery(delivery)
        if not alerts or not message:
            return Sent()
        # The service reads the topic, so it is a digest, and differs from one device to the next.
        topic = salted_hmac(device.key, f"{delivery.campaign_id} {message.path}").hexdigest()[:32]
        with messages.speaking_to(device.user):
            language = translation.get_language() or settings.LANGUAGE_CODE
        push = Push(message.title, "\n".join(message.lines), message.path, topic, language)
        body = encryption.encrypt(push.encoded(), device.p256dh, device.auth)
        try:
            answer = outgoing.post(
                device.endpoint, settings.PUSH_HOSTS, body, _headers(device, alerts, topic)
            )
        except NotAllowed:
            return Gone("its push service is not in ROLNEGRO_PUSH_HOSTS")
        except outgoing.NoAnswer as error:
            return Retry(reason=f"no answer ({error})")
        return _outcome(device, answer)


def _headers(device: Device, alerts: list[Alert], topic: str) -> dict[str, str]:
    site = settings.PUBLIC_ADDRESS
    authorization = encryption.authorization(
        devices.signing_secret(),
        audience=parse(device.endpoint).origin,
        contact=site.origin if site and site.secure else None,
        now=timezone.now(),
    )
    return {
        "Authorization": authorization,
        "Content-Encoding": "aes128gcm",
        "Content-Type": "application/octet-stream",
        "TTL": str(int(max(map(_worth_keeping, alerts)).total_seconds())),
        "Urgency": URGENCY.get(alerts[0].kind, "normal"),
        "Topic": topic,
    }


def _worth_keeping(alert: Alert) -> timedelta:
    """How long the service should keep an alert. A reminder is no use to a phone switched on after the deadline."""
    left = [prompt.due_at - timezone.now() for prompt in alert.prompts if prompt.due_at]
    if alert.kind != NotificationKind.REMINDER or not left:
        return KEPT_BY_THE_SERVICE
    return min(max(*left, timedelta(0)), KEPT_BY_THE_SERVICE)


def _outcome(device: Device, answer: outgoing.HttpAnswer) -> SendResult:
    if answer.accepted:
        return Sent()
    if answer.status in {404, 410}:
        # By its endpoint, which the browser may have renewed meanwhile.
        Device.objects.filter(endpoint=device.endpoint).update(lapsed=True)
        return Gone()
    reason = f"{parse(device.endpoint).host} answered {answer.status}"
    return Retry(answer.retry_after, reason) if answer.may_pass else Gone(reason)
