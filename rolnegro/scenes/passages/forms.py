"""Letting a form's text hold passages."""

from collections.abc import Iterable

from django import forms

from rolnegro.characters.models import Character
from rolnegro.characters.namesakes import named
from rolnegro.common.forms.stories import PassageChoices, StoryField
from rolnegro.scenes import queries
from rolnegro.scenes.access import Access
from rolnegro.scenes.passages.languages import LANGUAGES


def allow_passages(form: forms.BaseForm, access: Access, also: Iterable[Character] = ()) -> None:
    """Lets the form's `body` hold passages, for the players' characters in the scene and for those in `also`."""

    def choices() -> PassageChoices:
        characters = named(list(dict.fromkeys([*queries.recipients(access), *also])))
        languages = [one for feature in LANGUAGES for one in feature.on_offer(access)]
        return {"characters": characters, "languages": languages}

    if isinstance(field := form.fields.get("body"), StoryField):
        field.allow_passages(choices)
