"""The request that posts a message to a webhook. A forum channel takes a message only in a thread."""

import json
import re
from importlib.metadata import version
from urllib.parse import urlencode

from django.conf import settings

from rolnegro.notifications import outgoing
from rolnegro.notifications.discord import markup
from rolnegro.notifications.discord.models import THREAD_LENGTH, Webhook

UNKNOWN_CHANNEL, NEEDS_A_THREAD = 10003, 220001


def execute(webhook: Webhook, content: str) -> tuple[outgoing.HttpAnswer, str]:
    """Discord's last answer, and the thread for the next message. Raises what `outgoing.post` does.

    In a forum the site opens one thread for the campaign, and another if that is deleted. A thread that the
    GM named in the address is never replaced: its channel may have other readers.
    """
    thread = webhook.thread
    answer = _request(webhook, thread, content=content)
    if thread and field_of(answer, "code") == UNKNOWN_CHANNEL:
        thread = ""
        answer = _request(webhook, thread, content=content)
    if field_of(answer, "code") == NEEDS_A_THREAD:
        answer = _request(
            webhook, "", content=content, thread_name=markup.thread_name(webhook.campaign.title)
        )
        opened = str(field_of(answer, "channel_id"))
        thread = opened if re.fullmatch(r"[0-9]+", opened) and len(opened) <= THREAD_LENGTH else ""
    return answer, thread


def field_of(answer: outgoing.HttpAnswer, name: str) -> object:
    """A field of the answer's JSON object, or None."""
    try:
        return json.loads(answer.body)[name]
    except (ValueError, KeyError, TypeError):
        return None


def _request(webhook: Webhook, thread: str, **message: str) -> outgoing.HttpAnswer:
    # Without `wait`, Discord reports success for a message that it then drops.
    query = urlencode({"wait": "true"} | ({"thread_id": thread} if thread else {}))
    address = f"{webhook.address}{'&' if '?' in webhook.address else '?'}{query}"
    body = json.dumps({**message, "allowed_mentions": {"parse": []}}).encode()
    site = settings.PUBLIC_ADDRESS.origin if settings.PUBLIC_ADDRESS else "rolnegro"
    headers = {
        "Content-Type": "application/json",
        "User-Agent": f"DiscordBot ({site}, {version('rolnegro')})",
    }
    return outgoing.post(address, settings.WEBHOOK_HOSTS, body, headers)
