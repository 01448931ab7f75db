"""The forms for a character's portrait and texts."""

from collections.abc import Iterator
from contextlib import contextmanager

from django import forms
from django.utils.translation import gettext_lazy as _

from rolnegro.characters.texts import EditConflict, version
from rolnegro.common.forms.stories import StoryField, for_editing


class SharedTextForm(forms.Form):
    """A text that a player and a GM may both be editing.

    `seen` is the version that the writer started from. `theirs` is one that somebody saved meanwhile.
    """

    seen = forms.CharField(widget=forms.HiddenInput, required=False)
    theirs: str | None = None

    @contextmanager
    def catching_up(self) -> Iterator[None]:
        """On an `EditConflict`, show the other version, and let the next save go through."""
        try:
            yield
        except EditConflict as conflict:
            self.theirs = conflict.current
            self.data = self.data.copy()  # type: ignore[attr-defined]
            self.data["seen"] = version(conflict.current)
            raise


class TabForm(SharedTextForm):
    text = StoryField(rows=12)

    @staticmethod
    def initial_for(markup: str) -> dict[str, str]:
        return {"text": for_editing(markup), "seen": version(markup)}


class PortraitForm(forms.Form):
    file = forms.FileField(
        label=_("Image"),
        help_text=_("It is cropped to a square: the top of a tall image, or the middle of a wide one."),
        # Some systems do not count the newer formats as images.
        widget=forms.FileInput({"accept": "image/*,.heic,.heif,.avif"}),
        error_messages={"required": _("Choose an image.")},
    )
