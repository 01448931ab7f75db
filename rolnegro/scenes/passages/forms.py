"""Letting a form's text hold passages."""

from collections.abc import Sequence

from django import forms

from rolnegro.characters.namesakes import named
from rolnegro.common.forms.stories import PassageChoices, StoryField
from rolnegro.scenes import queries
from rolnegro.scenes.access import Access
from rolnegro.scenes.models import Passage
from rolnegro.scenes.passages.languages import LANGUAGES, language_name
from rolnegro.scenes.passages.reading import named_readers


def allow_passages(form: forms.BaseForm, access: Access, written: Sequence[Passage] = ()) -> None:
    """Lets the form's `body` hold passages. Those already `written` in it keep their readers and languages on offer."""

    def choices() -> PassageChoices:
        also = [one for passage in written for one in named_readers(passage)]
        characters = named(list(dict.fromkeys([*queries.recipients(access), *also])))
        languages = [one for feature in LANGUAGES for one in feature.on_offer(access)]
        languages += [
            (one.language, language_name(access.reader, one.language)) for one in written if one.language
        ]
        return {"characters": characters, "languages": list(dict.fromkeys(languages))}

    if isinstance(field := form.fields.get("body"), StoryField):
        field.allow_passages(choices)
