"""The forms that change a post after it is sent."""

from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from rolnegro.characters.models import Reach
from rolnegro.characters.namesakes import named
from rolnegro.common.forms.choices import ManyOf, OneOf, offer
from rolnegro.common.forms.stories import StoryField, for_editing
from rolnegro.common.wording.numbers import listed
from rolnegro.scenes import queries
from rolnegro.scenes.access import Access, published_scenes
from rolnegro.scenes.forms.composer import REACHES
from rolnegro.scenes.models import Post
from rolnegro.scenes.passages.forms import allow_passages
from rolnegro.scenes.passages.reading import read_passages, to_edit
from rolnegro.scenes.posts.amending import version
from rolnegro.scenes.posts.posting import Words
from rolnegro.scenes.posts.widening import consent_to


class EditForm(forms.Form):
    seen = forms.CharField(required=False, widget=forms.HiddenInput)
    body = StoryField(label=_("Text of the post"), rows=8)
    notes = StoryField(label=_("Game notes"), rows=3, help_text=_("Out of character, for the same readers."))

    def __init__(self, access: Access, post: Post, data: QueryDict | None) -> None:
        """`post` is from `queries.posts`."""
        body, notes = for_editing(to_edit(access.reader, post)), for_editing(post.notes)
        super().__init__(data, initial={"seen": version(post), "body": body, "notes": notes})
        allow_passages(self, access, read_passages(post))

    def words(self) -> Words:
        return Words(self.cleaned_data["body"], self.cleaned_data["notes"])

    def catch_up(self, post: Post) -> None:
        """Makes the form start from the post as its page now shows it, so that sending it replaces nothing unseen."""
        self.data = {**dict(self.data.items()), "seen": version(post)}


class CheckboxInput(forms.CheckboxInput):
    """A checkbox that comes unticked, whatever was agreed to before. Templates know a checkbox by this class name."""

    def value_from_datadict(self, data: Any, files: Any, name: str) -> bool:
        return False


class ReadersForm(forms.Form):
    """A form that changes a post's readers. It asks for consent to `widen` only once an action says that it must."""

    widen = forms.CharField(required=False, widget=forms.HiddenInput)

    def ask_to_widen(self, names: list[str]) -> None:
        label = _("Yes, let it reach %(names)s") % {"names": listed(names)}
        self["widen"].label = label
        self.fields["widen"].widget = CheckboxInput({"value": consent_to(names)})
        self.order_fields([name for name in self.fields if name != "widen"])


class RecipientsForm(ReadersForm):
    reach = forms.ChoiceField(label=_("Recipients"), choices=REACHES, widget=forms.RadioSelect)
    recipients = ManyOf(label=_("Who reads it, besides the GM"), required=False)

    def __init__(self, access: Access, post: Post, data: QueryDict | None) -> None:
        grants = post.audience.grants.select_related("character") if post.audience else []
        reach = Reach.GM if post.reach == Reach.BLIND else post.reach
        guests = [post.guest] if post.guest else []
        ticked = [*(one.character.key for one in grants), *(one.key for one in guests)]
        super().__init__(data, initial={"reach": reach, "recipients": ticked})
        offer(self, "recipients", named([*queries.recipients(access), *guests]))

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        ticked = set(data.get("recipients", ()))
        if data.get("reach") == Reach.NAMED and "recipients" in data and not ticked:
            self.add_error("recipients", _("Tick who should read it, or send it to the GM alone."))
        # Ticks that the form came with mean nothing, but guessing at new ones could publish a secret.
        if data.get("reach") in (Reach.EVERYONE, Reach.GM) and ticked - set(self.initial["recipients"]):
            self.add_error(
                "reach", _("You ticked some characters. Choose “Only some characters”, or untick them.")
            )
        return data


class DestinationForm(forms.Form):
    to = OneOf(label=_("Move it to"), widget=forms.RadioSelect)

    def __init__(self, access: Access) -> None:
        super().__init__()
        others = published_scenes(access.reader).exclude(pk=access.scene.pk).order_by("position", "pk")
        offer(self, "to", [(scene.key, scene.title) for scene in others])
