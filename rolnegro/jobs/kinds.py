"""The kinds of long work. Each lives with its subject, in a higher layer, and so is named by its path."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from django.utils.translation import gettext_lazy as _  # noqa: F401

if TYPE_CHECKING:
    from django.utils.functional import _StrOrPromise


@dataclass(frozen=True)
class Kind:
    """`work` takes the job and a `Progress`. `clean_up` takes a job that failed, and removes what it left."""

    title: "_StrOrPromise"
    work: str
    clean_up: str = ""


KINDS: dict[str, Kind] = {
    "book": Kind(_("The story as a book"), "rolnegro.web.book.epub.make"),
}
