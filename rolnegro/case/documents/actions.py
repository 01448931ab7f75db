"""Taking in a PDF, and putting it on an entry. Storing is slow, so it happens before the campaign is locked."""

from io import BytesIO

from django.core.files.uploadedfile import UploadedFile
from django.utils.translation import gettext as _

from rolnegro.campaigns.models import Campaign
from rolnegro.campaigns.write_path import Act, Submission, action
from rolnegro.case.documents.files import MOST_MEGABYTES, STORED_AS, require_pdf
from rolnegro.case.documents.models import Document
from rolnegro.case.models import Entry
from rolnegro.common.refusals import Refused
from rolnegro.common.upload_limits import MEGABYTE
from rolnegro.images.quotas import require_disk
from rolnegro.images.storing import store_files
from rolnegro.scenes.models import Post


def upload(sent: Submission, file: "UploadedFile[bytes]") -> str:
    """Checks and stores a PDF, on no entry yet, and gives its key. Call it outside any transaction."""
    file.seek(0)
    content = file.read(MOST_MEGABYTES * MEGABYTE + 1)
    require_pdf(content)
    return store_files(
        {STORED_AS: BytesIO(content)}, lambda key, stored: _record(sent, key, stored, str(file), len(content))
    )


@action("case.upload", gm_only=True)
def _record(act: Act, key: str, file: str, name: str, size: int) -> str:
    assert act.actor.user_id
    require_disk(act.actor.user_id, size)
    fields = {"key": key, "file": file, "name": name, "size": size}
    return Document.unfiltered.create(campaign=act.campaign, uploader=act.actor, **fields).key


def waiting(campaign: Campaign, key: str) -> Document:
    """An uploaded PDF that is on no entry."""
    if found := Document.unfiltered.filter(campaign=campaign, key=key, entry=None).first():
        return found
    raise Refused(_("That PDF is no longer on the server. Choose it again."))


def attach(act: Act, entry: Entry, key: str) -> None:
    """Puts a waiting PDF on an entry in place of any that it had, or with no key leaves it with none."""
    Document.unfiltered.filter(entry=entry).update(entry=None)
    if key:
        Document.unfiltered.filter(pk=waiting(act.campaign, key).pk).update(entry=entry)
    Post.unfiltered.filter(delivery__entry=entry).update(
        changed=act.sequence
    )  # Open pages draw its cards again.
