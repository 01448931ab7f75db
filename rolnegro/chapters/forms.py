"""The GM's forms for a chapter."""

from collections.abc import Sequence
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from rolnegro.chapters import queries
from rolnegro.chapters.actions import Recap
from rolnegro.chapters.closing import ClosingPart
from rolnegro.chapters.models import LONGEST_TITLE, Chapter, RecapReaders
from rolnegro.characters.audiences import Reader
from rolnegro.characters.texts import version
from rolnegro.common.forms.choices import ManyOf, OneOf
from rolnegro.common.forms.stories import StoryField, for_editing
from rolnegro.scenes.models import Scene


class TitleForm(forms.Form):
    title = forms.CharField(label=_("Title of the chapter"), max_length=LONGEST_TITLE)


def scenes_field(gm: Reader, chapter: Chapter | None, ticked: Sequence[Scene]) -> ManyOf:
    """A box for each scene of the story, which names the other chapter that it is in now."""
    elsewhere = {
        scene: one.chapter for one in queries.known(gm) if one.chapter != chapter for scene in one.scenes
    }
    choices = [
        (scene.key, f"{scene} ({elsewhere[scene]})" if scene in elsewhere else scene.title)
        for scene in queries.story_scenes(gm)
    ]
    return ManyOf(
        label=_("Its scenes"),
        help_text=_("Whoever can open one of them sees the chapter’s title."),
        required=False,
        choices=choices,
        initial=[scene.key for scene in ticked],
    )


class BeginForm(TitleForm):
    def __init__(self, gm: Reader, data: QueryDict | None) -> None:
        super().__init__(data)
        self.fields["scenes"] = scenes_field(gm, None, list(queries.loose_scenes(gm)))


class RecapForm(TitleForm):
    recap = StoryField(
        label=_("Recap"),
        rows=8,
        help_text=_("What a newcomer needs to know. Nobody else reads it while the chapter is open."),
    )
    readers = OneOf(
        label=_("Who reads the recap"),
        choices=RecapReaders.choices,
        widget=forms.RadioSelect,
        help_text=_("They read all of it, and the title, whichever scenes they were in."),
    )
    seen = forms.CharField(widget=forms.HiddenInput, required=False)

    other_recap = ""
    """What somebody else saved while this form was open."""

    def __init__(self, gm: Reader, chapter: Chapter, scenes: Sequence[Scene], data: QueryDict | None) -> None:
        initial = {
            "title": chapter.title,
            "recap": for_editing(chapter.recap),
            "readers": chapter.readers if chapter.recap else queries.usual_readers(gm, scenes),
            "seen": version(chapter.recap),
        }
        super().__init__(data, initial=initial)
        self.scenes = scenes

    def written(self) -> Recap:
        return Recap(self.cleaned_data["recap"], self.cleaned_data["readers"], self.cleaned_data["seen"])

    def catch_up(self, current: str) -> None:
        """After a conflict: shows the other recap, and lets the next sending replace it."""
        self.data = self.data.copy()  # type: ignore[attr-defined]
        self.data["seen"], self.other_recap = version(current), current


class EditForm(RecapForm):
    field_order = ["title", "scenes"]

    def __init__(self, gm: Reader, chapter: Chapter, scenes: Sequence[Scene], data: QueryDict | None) -> None:
        super().__init__(gm, chapter, scenes, data)
        self.fields["scenes"] = scenes_field(gm, chapter, scenes)
        # Only what the GM ticks or unticks changes, so that a scene opened meanwhile stays in.
        had = " ".join(scene.key for scene in scenes)
        self.fields["had"] = forms.CharField(widget=forms.HiddenInput, required=False, initial=had)
        self.order_fields(self.field_order)

    def moves(self) -> tuple[set[str], set[str]]:
        """The keys of the scenes that join, and of those that leave."""
        ticked, had = set(self.cleaned_data["scenes"]), set(self.cleaned_data["had"].split())
        return ticked - had, had - ticked


class CloseForm(RecapForm):
    next_title = forms.CharField(
        label=_("Title of the next chapter"),
        help_text=_("Optional. It begins now, and new scenes join it."),
        max_length=LONGEST_TITLE,
        required=False,
    )

    parts: Sequence[ClosingPart] = ()

    def clean(self) -> dict[str, Any]:
        if any(part.form.errors for part in self.parts):
            raise forms.ValidationError(_("Nothing was saved yet. Check what is marked below."))
        return self.cleaned_data
