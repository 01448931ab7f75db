"""Setting a scene up."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import Character
from rolnegro.characters.namesakes import named
from rolnegro.common.forms.choices import ManyOf, OneOf, offer
from rolnegro.common.forms.stories import StoryField
from rolnegro.scenes.actions.setting_up import SceneSetup
from rolnegro.scenes.models import Scene


class SceneForm(forms.Form):
    title = forms.CharField(label=_("Title"), max_length=120)
    cast = ManyOf(
        label=_("Cast"), required=False, help_text=_("Only these characters' players read the scene.")
    )
    open_to_members = forms.BooleanField(
        label=_("Open to all players"),
        required=False,
        help_text=_("Every player reads it from the start and can post, whatever the cast."),
    )
    open_to_spectators = forms.BooleanField(
        label=_("Open to spectators"), required=False, help_text=_("They read only what is for everyone.")
    )

    def __init__(self, reader: Reader, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        approved = reader.campaign.characters.filter(status=Character.Status.APPROVED)
        self.characters = sorted(approved, key=lambda one: (one.player_id is None, one.name.casefold()))
        offer(self, "cast", named(self.characters))
        if not self.characters:
            self.fields["cast"].help_text = _("There are no approved characters yet. You can add them later.")

    def setup(self) -> SceneSetup:
        data = self.cleaned_data
        return SceneSetup(data["title"], data["cast"], data["open_to_members"], data["open_to_spectators"])


class NewSceneForm(SceneForm):
    out_of_character = forms.BooleanField(
        label=_("Out of character"),
        required=False,
        help_text=_("Members post as themselves, as in Off-topic."),
    )
    body = StoryField(label=_("Opening post"), rows=6, help_text=_("Optional."))

    def __init__(self, reader: Reader, *args: Any, **kwargs: Any) -> None:
        super().__init__(reader, *args, **kwargs)
        self.fields["cast"].initial = [character.key for character in self.characters if character.player_id]


class EditSceneForm(SceneForm):
    past = OneOf(
        label=_("Whoever joins now reads"),
        choices=[("no", _("Only what is posted from now on")), ("yes", _("What came before, too"))],
        initial="no",
        widget=forms.RadioSelect,
        help_text=_("Whoever leaves keeps what they could already read."),
    )
    field_order = ["title", "cast", "past"]

    def __init__(self, reader: Reader, scene: Scene, *args: Any) -> None:
        initial = {
            "title": scene.title,
            "cast": list(scene.places.filter(reads_until=None).values_list("character__key", flat=True)),
            "open_to_members": scene.open_to_members,
            "open_to_spectators": scene.open_to_spectators,
        }
        super().__init__(reader, *args, initial=initial)
        if scene.unpublished:  # It has no past.
            self.fields["past"].widget = forms.HiddenInput()
        elif not (scene.open_to_members or scene.places.filter(character__player__isnull=False).exists()):
            # What no player has read may be their opening, or the GM's notes: either guess could do harm.
            self.fields["past"].initial, self.fields["past"].required = None, False

    def clean(self) -> None:
        played = {one.key for one in self.characters if one.player_id}
        if self.cleaned_data.get("past") == "" and played & set(self.cleaned_data.get("cast", ())):
            self.add_error("past", _("No player has read this scene yet. Choose how much of it they get."))
