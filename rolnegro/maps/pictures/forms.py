from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _

from rolnegro.campaigns.write_path import Submission
from rolnegro.maps.limits import LONGEST_SIDE, SHORTEST_SIDE
from rolnegro.maps.marking.tools import MetresField
from rolnegro.maps.pictures import actions
from rolnegro.maps.pictures.limits import MOST_MEGABYTES
from rolnegro.scenes.access import Access


class MapFileForm(forms.Form):
    """The file has no `accept`, since a phone would then refuse to pick the endings that it does not know."""

    file = forms.FileField(
        label=_("A picture, or a Universal VTT file"),
        help_text=format_lazy(
            _("Up to {limit} MB. A .dd2vtt, .df2vtt or .uvtt file brings its walls and doors."),
            limit=MOST_MEGABYTES,
        ),
    )
    title = forms.CharField(label=_("Name of the map"), max_length=120)
    width = MetresField(
        label=_("For a picture: its width in metres"),
        help_text=_("A guess will do. You can set the scale afterwards, by marking a known length."),
        min_value=SHORTEST_SIDE,
        max_value=LONGEST_SIDE,
        initial=30,
    )
    square = MetresField(
        label=_("For a Universal VTT file: a square’s side in metres"),
        help_text=_("The file does not say. Most are drawn for 1.5 m, which is 5 feet."),
        min_value=0.1,
        max_value=100,
        initial=1.5,
    )

    def __init__(self, access: Access, data: QueryDict | None, files: Any) -> None:
        super().__init__(data, files, initial={"title": access.scene.title})
        self.access = access

    def send(self, sent: Submission) -> str:
        data = self.cleaned_data
        scale = {"width": data["width"], "square": data["square"]}
        return actions.add_from_file(sent, self.access.scene.key, data["title"], data["file"], **scale)
