"""Sending a thread, confirming its preview, and releasing its posts."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.text import format_lazy
from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from rolnegro.accounts.time_zones import known_zones
from rolnegro.characters.audiences import Reader
from rolnegro.folding import folded
from rolnegro.scenes import access
from rolnegro.threads import queries
from rolnegro.threads.reading.files import MEGABYTES, USUAL_ZONE, check_size


class _FilesInput(forms.FileInput):
    allow_multiple_selected = True


class _FilesField(forms.FileField):
    def clean(self, data: Any, initial: Any = None) -> list[Any]:
        clean_one = super().clean
        return [clean_one(file) for file in data or () if file]


class ThreadForm(forms.Form):
    text = forms.CharField(
        label=_("Paste the thread"), required=False, strip=False, widget=forms.Textarea({"rows": 8})
    )
    pages = _FilesField(
        label=_("Or choose its files"),
        required=False,
        help_text=format_lazy(
            _("Text files or saved pages, up to {limit} MB in all. Saved pages keep bold and italics."),
            limit=MEGABYTES,
        ),
        widget=_FilesInput({"accept": ".txt,.html,.htm,text/plain,text/html"}),
    )
    zone = forms.ChoiceField(
        label=_("Time zone of its dates"),
        initial=USUAL_ZONE,
        choices=lambda: [(zone, zone.replace("_", " ")) for zone in sorted(known_zones())],
    )

    def clean(self) -> None:
        if not (self.errors or self.cleaned_data["text"].strip() or self.cleaned_data["pages"]):
            self.add_error("text", gettext("Paste a thread, or choose a file."))

    def contents(self) -> list[tuple[str, bytes]]:
        text, files = self.cleaned_data["text"], self.cleaned_data["pages"]
        check_size(sum(file.size for file in files))
        pasted = [(gettext("Pasted text"), text.encode())] if text.strip() else []
        return [*pasted, *((file.name, file.read()) for file in files)]


class PreviewForm(forms.Form):
    title = forms.CharField(label=_("Title, if the scene is new"), max_length=120, required=False)

    def __init__(self, data: QueryDict | None, reader: Reader, names: Mapping[str, int], title: str) -> None:
        scenes = list(access.scenes(reader).order_by("pk"))
        namesake = next((one.key for one in scenes if folded(one.title) == folded(title)), "")
        super().__init__(data, initial={"title": title[:120], "scene": namesake})
        self.fields["scene"] = forms.ChoiceField(
            label=_("Scene"),
            required=False,
            choices=[("", gettext("A new scene")), *((one.key, one.title) for one in scenes)],
            help_text=_("In a scene that has posts already, these go after them."),
        )
        characters = list(queries.characters(reader.campaign))
        existing = [(queries.DIRECTOR, gettext("Director")), *((one.key, one.name) for one in characters)]
        self._names = {f"name_{place}": name for place, name in enumerate(names)}
        for field, name in self._names.items():
            self.fields[field] = forms.ChoiceField(
                label=name or gettext("With no name"),
                help_text=ngettext("%(count)d post", "%(count)d posts", names[name]) % {"count": names[name]},
                choices=[*existing, (queries.NEW, gettext("A new character"))] if name else existing,
                initial=queries.match(name, characters),
            )

    def speakers(self) -> list[forms.BoundField]:
        return [self[field] for field in self._names]

    def clean(self) -> None:
        if not (self.errors or self.cleaned_data["scene"] or self.cleaned_data["title"]):
            self.add_error("title", gettext("Give the new scene a title."))

    def terms(self) -> dict[str, Any]:
        data = self.cleaned_data
        names = {name: data[field] for field, name in self._names.items()}
        return {"scene": data["scene"], "title": data["title"], "names": names}


class ReleaseForm(forms.Form):
    readers = forms.MultipleChoiceField()
    first = forms.DateTimeField(
        label=_("From the post of"),
        required=False,
        help_text=_("Leave both empty for the whole scene."),
        widget=forms.DateTimeInput({"type": "datetime-local"}),
    )
    last = forms.DateTimeField(
        label=_("Up to the post of"), required=False, widget=forms.DateTimeInput({"type": "datetime-local"})
    )

    def __init__(self, data: QueryDict | None, reader: Reader) -> None:
        super().__init__(data)
        characters = sorted(queries.characters(reader.campaign), key=lambda one: one.player_id is None)
        self.fields["readers"] = forms.MultipleChoiceField(
            label=_("Who can read them"),
            choices=[(one.key, one.name) for one in characters],
            help_text=_("A character with no player keeps them for whoever plays it later."),
            widget=forms.CheckboxSelectMultiple,
        )
