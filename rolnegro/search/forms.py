"""The search box and its filters."""

from typing import Any

from django import forms
from django.http import Http404, QueryDict
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import Character
from rolnegro.characters.namesakes import told_apart
from rolnegro.common.folding import folded
from rolnegro.common.forms.choices import offer
from rolnegro.scenes.access import access_to_all_scenes
from rolnegro.scenes.models import Voice
from rolnegro.scenes.word_index.phrases import Phrase, phrases_in
from rolnegro.search import queries

LONGEST_SEARCH = 200


class WordsField(forms.CharField):
    def to_python(self, value: Any) -> str | None:
        return super().to_python(value and value.replace("\0", " "))


class SearchForm(forms.Form):
    """A search. A scene or a speaker that the reader does not know of is a 404, as it is in any other address."""

    q = WordsField(
        label=_("Words to find"),
        help_text=_("Accents and capitals make no difference. Put a phrase in quotes, or end a word with *."),
        required=False,
        max_length=LONGEST_SEARCH,
        widget=forms.SearchInput,
    )
    speaker = forms.ChoiceField(label=_("Posted by"), required=False)
    scene = forms.ChoiceField(label=_("In the scene"), required=False)
    roll = forms.BooleanField(label=_("Only posts with a roll"), required=False)

    def __init__(self, reader: Reader, data: QueryDict) -> None:
        super().__init__(data)
        self.accesses = access_to_all_scenes(reader)
        characters = sorted(
            queries.speakers(reader, self.accesses), key=lambda one: (folded(one.name), one.pk)
        )
        self._scenes = {access.scene.key: access.scene for access in self.accesses}
        self._speakers: dict[str, Character | Voice] = {one.key: one for one in characters}
        self._speakers[Voice.DIRECTOR] = Voice.DIRECTOR
        if data.get("scene", "") not in {"", *self._scenes}:
            raise Http404
        if data.get("speaker", "") not in {"", *self._speakers}:
            raise Http404
        director = (Voice.DIRECTOR.value, gettext("Director"))
        names = told_apart({one.key: one.name for one in characters})
        offer(self, "speaker", [("", gettext("Any speaker")), director, *names.items()])
        titles = [(key, scene.title) for key, scene in self._scenes.items()]
        offer(self, "scene", [("", gettext("Every scene")), *titles])

    def clean_q(self) -> list[Phrase]:
        phrases = phrases_in(self.cleaned_data["q"])
        if self.cleaned_data["q"] and not phrases:
            raise forms.ValidationError(gettext("Type a word or a number: signs are not searched for."))
        return phrases

    def search(self) -> queries.Search:
        data = self.cleaned_data
        speaker, scene = self._speakers.get(data["speaker"]), self._scenes.get(data["scene"])
        return queries.Search(data["q"], speaker, scene, with_roll=data["roll"])
