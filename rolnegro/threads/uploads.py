"""Keeping a thread between its preview and its import."""

import json
from datetime import timedelta

from cattrs.preconf.json import make_converter
from django.core.files.base import ContentFile
from django.utils import timezone
from django.utils.translation import gettext as _

from rolnegro.campaigns.models import Membership
from rolnegro.campaigns.refusals import Refused
from rolnegro.threads.models import Upload
from rolnegro.threads.queries import names_in
from rolnegro.threads.reading.values import Thread

KEPT_FOR = timedelta(days=1)
MOST_KEPT = 5
MOST_NAMES = 300

_converter = make_converter()


def keep(member: Membership, thread: Thread, zone: str) -> Upload:
    if len(names_in(thread.posts)) > MOST_NAMES:
        message = _("The limit is %(limit)d different names at once. Bring the thread in parts.")
        raise Refused(message % {"limit": MOST_NAMES})
    for earlier in member.thread_uploads.order_by("-pk")[MOST_KEPT - 1 :]:
        discard(earlier)
    upload = Upload(member=member, zone=zone)
    content = json.dumps(_converter.unstructure(thread), ensure_ascii=False).encode()
    upload.file.save(f"threads/{upload.key}", ContentFile(content))
    return upload


def thread_of(upload: Upload) -> Thread:
    with upload.file.open("rb") as file:
        return _converter.loads(file.read(), Thread)


def discard(upload: Upload) -> None:
    upload.file.delete(save=False)
    upload.delete()


def sweep() -> None:
    for upload in Upload.objects.filter(sent_at__lt=timezone.now() - KEPT_FOR):
        discard(upload)
