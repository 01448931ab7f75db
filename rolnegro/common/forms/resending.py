"""A form that did not go through, as a page carries it so that one button sends it again."""

from collections.abc import Collection
from dataclasses import dataclass

from django.http import HttpRequest

from rolnegro.common.forms.stories import sent_story, words_of
from rolnegro.common.outages.uploads import chosen_files


@dataclass(frozen=True)
class CarriedForm:
    """A posted form's names and values. A browser lets no page fill in a file, so those are chosen again."""

    fields: list[tuple[str, str]]
    files: list[tuple[str, str]]


def carried(request: HttpRequest, without: Collection[str] = ()) -> CarriedForm | None:
    """The posted form, to send again. One with a password gives None: a password is never written into a page."""
    if not request.POST or any("password" in name for name in request.POST):
        return None
    fields = [(name, one) for name, values in request.POST.lists() if name not in without for one in values]
    return CarriedForm(fields, chosen_files(request))


TEXT_FIELDS = ("body", "notes", "description", "text", "synopsis", "reason", "note")


def typed_texts(request: HttpRequest) -> list[str]:
    """The long texts of the posted form, as plain text that their writer can copy."""
    return [
        text for name in TEXT_FIELDS if (text := words_of((sent_story(request.POST, name) or "").strip()))
    ]
