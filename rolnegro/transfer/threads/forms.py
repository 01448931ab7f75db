"""Sending a thread, confirming its preview, releasing its posts, and mending mistakes."""

from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.text import format_lazy
from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from rolnegro.accounts.time_zones import zone_choices
from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import Character
from rolnegro.characters.namesakes import named
from rolnegro.common.folding import folded
from rolnegro.common.forms.choices import LongSelect
from rolnegro.common.forms.fields import EncodingField
from rolnegro.scenes.access import Access, published_scenes
from rolnegro.scenes.models import Post
from rolnegro.scenes.queries import whole_cast
from rolnegro.scenes.wording.posts import speaker
from rolnegro.transfer.threads import queries, speakers
from rolnegro.transfer.threads.changes import ChangeChoice, ChangedPost
from rolnegro.transfer.threads.comparing import Comparison
from rolnegro.transfer.threads.names import guess_speaker, names_in
from rolnegro.transfer.threads.reading.files import MEGABYTES, USUAL_ZONE, Source, check_size
from rolnegro.transfer.threads.reading.values import Thread
from rolnegro.transfer.threads.releasing import would_open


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
        choices=zone_choices,
        widget=LongSelect,
    )

    def clean(self) -> None:
        if not (self.errors or self.cleaned_data["text"].strip() or self.cleaned_data["pages"]):
            self.add_error("text", gettext("Paste a thread, or choose a file."))

    def contents(self) -> list[Source]:
        text, files = self.cleaned_data["text"], self.cleaned_data["pages"]
        check_size(sum(file.size for file in files))
        pasted = [(gettext("Pasted text"), text)] if text.strip() else []
        return [*pasted, *((file.name, file.read()) for file in files)]


class RereadForm(forms.Form):
    encoding = EncodingField()


def _speaker_choices(characters: list[Character]) -> list[tuple[str, str]]:
    return [(queries.DIRECTOR, gettext("Director")), *named(characters)]


class PreviewForm(forms.Form):
    title = forms.CharField(label=_("Title, if the scene is new"), max_length=120, required=False)

    def __init__(
        self, data: QueryDict | None, reader: Reader, thread: Thread, comparison: Comparison
    ) -> None:
        names, title = names_in(thread.posts), thread.title
        scenes = list(published_scenes(reader).order_by("pk"))
        namesake = next((one.key for one in scenes if folded(one.title) == folded(title)), "")
        super().__init__(data, initial={"title": title[:120], "scene": comparison.scene or namesake})
        self.fields["scene"] = forms.ChoiceField(
            label=_("Scene"),
            required=False,
            choices=[("", gettext("A new scene")), *((one.key, one.title) for one in scenes)],
            help_text=_("In a scene that has posts already, each of these goes where its date belongs."),
        )
        characters = list(queries.characters(reader.campaign))
        existing = _speaker_choices(characters)
        self._names = {f"name_{place}": name for place, name in enumerate(names)}
        for field, name in self._names.items():
            self.fields[field] = forms.ChoiceField(
                label=name or gettext("With no name"),
                help_text=ngettext("%(count)d post", "%(count)d posts", names[name]) % {"count": names[name]},
                choices=[*existing, (queries.NEW, gettext("A new character"))] if name else existing,
                initial=guess_speaker(name, characters, comparison.speakers),
            )
        self._changes = {f"change_{one.post.key}": one for one in comparison.changes}
        for field, change in self._changes.items():
            self.fields[field] = forms.ChoiceField(
                label=_("What to do with it"),
                choices=[
                    (ChangeChoice.TAKE.value, gettext("Take the copy’s words")),
                    (ChangeChoice.KEEP.value, gettext("Keep it as it is")),
                    (ChangeChoice.ADD.value, gettext("Add the copy’s as another post")),
                ],
                initial=change.advice.value,
            )

    def changes(self) -> list[tuple[ChangedPost, forms.BoundField]]:
        return [(change, self[field]) for field, change in self._changes.items()]

    def speakers(self) -> list[forms.BoundField]:
        return [self[field] for field in self._names]

    def clean(self) -> None:
        if not (self.errors or self.cleaned_data["scene"] or self.cleaned_data["title"]):
            self.add_error("title", gettext("Give the new scene a title."))

    def terms(self) -> dict[str, Any]:
        data = self.cleaned_data
        names = {name: data[field] for field, name in self._names.items()}
        changes = {change.post.key: data[field] for field, change in self._changes.items()}
        return {"scene": data["scene"], "title": data["title"], "names": names, "changes": changes}


class ReleaseForm(forms.Form):
    everyone = forms.BooleanField(label=_("Release them to everyone"), required=False)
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

    def __init__(self, data: QueryDict | None, access: Access) -> None:
        super().__init__(data)
        self.fields["everyone"].help_text = _who_everyone_is(access)
        characters = sorted(queries.characters(access.reader.campaign), key=lambda one: one.player_id is None)
        self.fields["readers"] = forms.MultipleChoiceField(
            label=_("Or only to these characters"),
            required=False,
            choices=named(characters),
            help_text=_("A character with no player keeps them for whoever plays it later."),
            widget=forms.CheckboxSelectMultiple,
        )

    def clean(self) -> None:
        if not (self.errors or self.cleaned_data["everyone"] or self.cleaned_data["readers"]):
            self.add_error("readers", gettext("Choose who can read them."))


def _who_everyone_is(access: Access) -> str:
    scene = access.scene
    if would_open(scene):
        who = gettext("This opens the scene to all the players, present and future.")
    elif scene.open_to_members:
        who = gettext("All the players will read them.")
    elif names := [one.name for one in whole_cast(scene).exclude(player=None)]:
        who = gettext("The scene’s cast will read them: %(names)s.") % {"names": ", ".join(names)}
    else:
        who = gettext("No player is in the scene’s cast now.")
    watchers = [gettext("The spectators will read them too.")] if scene.open_to_spectators else []
    return " ".join([who, *watchers])


class SpeakerForm(forms.Form):
    def __init__(self, data: QueryDict | None, reader: Reader, post: Post) -> None:
        super().__init__(data)
        self.fields["speaker"] = forms.ChoiceField(
            label=_("Who speaks"),
            choices=_speaker_choices(list(queries.characters(reader.campaign))),
            initial=post.character.key if post.character else queries.DIRECTOR,
        )
        if others := speakers.posts_under_its_name(reader.campaign, post).count() - 1:
            label = ngettext(
                "Also the other post that came into this scene as “%(name)s”",
                "Also the other %(count)d posts that came into this scene as “%(name)s”",
                others,
            )
            name = speaker(post) if post.origin.name is None else post.origin.name or gettext("With no name")
            self.fields["likes"] = forms.BooleanField(
                label=label % {"count": others, "name": name}, required=False
            )


class TakeBackForm(forms.Form):
    seen = forms.CharField(widget=forms.HiddenInput)
