"""Keeping a thread between its preview and its import."""

import json
from collections.abc import Sequence
from datetime import timedelta

from cattrs.preconf.json import make_converter
from django.core.files.base import ContentFile
from django.utils import timezone
from django.utils.translation import gettext as _

from rolnegro.campaigns.models import Membership
from rolnegro.common.refusals import Refused
from rolnegro.transfer.threads.models import Upload
from rolnegro.transfer.threads.names import names_in
from rolnegro.transfer.threads.reading.files import Source, read
from rolnegro.transfer.threads.reading.values import Thread

KEPT_FOR = timedelta(days=1)
MOST_KEPT = 5
MOST_NAMES = 300

_converter = make_converter()


def keep(member: Membership, sources: Sequence[Source], zone: str, encoding: str = "") -> Upload:
    thread = read(sources, encoding)
    if len(names_in(thread.posts)) > MOST_NAMES:
        message = _("The limit is %(limit)d different names at once. Bring the thread in parts.")
        raise Refused(message % {"limit": MOST_NAMES})
    for earlier in member.thread_uploads.order_by("-pk")[MOST_KEPT - 1 :]:
        discard(earlier)
    upload = Upload(member=member, zone=zone)
    if thread.encodings:
        # Latin-1 gives each byte a letter of its own, so JSON can carry a file.
        sent = [
            (name, isinstance(one, bytes), one.decode("latin-1") if isinstance(one, bytes) else one)
            for name, one in sources
        ]
        upload.sources.save(f"threads/{upload.key}-sent", _as_file(sent), save=False)
    upload.file.save(f"threads/{upload.key}", _as_file(_converter.unstructure(thread)))
    return upload


def read_again(upload: Upload, encoding: str) -> Upload:
    """Reads an upload in another encoding, as a new one, so that the first preview still means what it shows."""
    with upload.sources.open("rb") as file:
        sources = [
            (name, one.encode("latin-1") if is_file else one) for name, is_file, one in json.load(file)
        ]
    return keep(upload.member, sources, upload.zone, encoding)


def _as_file(value: object) -> "ContentFile[bytes]":
    return ContentFile(json.dumps(value, ensure_ascii=False).encode())


def thread_of(upload: Upload) -> Thread:
    with upload.file.open("rb") as file:
        return _converter.loads(file.read(), Thread)


def discard(upload: Upload) -> None:
    upload.file.delete(save=False)
    upload.sources.delete(save=False)
    upload.delete()


def sweep() -> None:
    for upload in Upload.objects.filter(sent_at__lt=timezone.now() - KEPT_FOR):
        discard(upload)
