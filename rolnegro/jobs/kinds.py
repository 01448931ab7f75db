"""The kinds of long work. Each lives with its subject, in a higher layer, and so is named by its path."""

from dataclasses import dataclass

from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise


@dataclass(frozen=True)
class Kind:
    """`work` takes the job and a `Progress`. `clean_up` takes a job that failed, and removes what it left.

    If some of the work is to stay, `clean_up` returns what to tell the job's owner.
    """

    title: StrOrPromise
    work: str
    clean_up: str = ""


KINDS: dict[str, Kind] = {
    "export": Kind(_("Exporting the campaign"), "rolnegro.transfer.archive.jobs.export"),
    "import": Kind(
        _("Importing a campaign"),
        "rolnegro.transfer.archive.jobs.bring_in",
        "rolnegro.transfer.archive.jobs.clean_up",
    ),
    "thread": Kind(
        _("Importing a thread"),
        "rolnegro.transfer.threads.importing.work",
        "rolnegro.transfer.threads.importing.clean_up",
    ),
    "book": Kind(_("The story as a book"), "rolnegro.transfer.book.epub.make"),
}
