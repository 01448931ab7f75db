"""The composer: the box in which a post is written."""

from typing import Any

from django import forms
from django.utils.functional import cached_property
from django.utils.translation import gettext_lazy as _

from rolnegro.characters.models import Character, Reach
from rolnegro.characters.namesakes import named
from rolnegro.common.forms.choices import ManyOf, OneOf, offer
from rolnegro.common.forms.odds import Odds, OddsForm
from rolnegro.common.forms.stories import StoryField
from rolnegro.common.wording.numbers import listed
from rolnegro.scenes import queries
from rolnegro.scenes.access import Access
from rolnegro.scenes.actions.writing import NewPost
from rolnegro.scenes.forms.composer_tools import COMPOSER_TOOLS, ComposerTool, ToolTab, in_tabs
from rolnegro.scenes.models import Passage, Post, Voice
from rolnegro.scenes.passages.forms import allow_passages
from rolnegro.scenes.passages.reading import quotable
from rolnegro.scenes.posts.last_speaker import last_speaker, strangers_to
from rolnegro.scenes.posts.posting import Words
from rolnegro.scenes.posts.replies import guest_among
from rolnegro.scenes.posts.widening import consent_to, newly_exposed

DIRECTOR, NEWCOMER = "director", "new"
REACHES = [(reach, reach.label) for reach in (Reach.EVERYONE, Reach.NAMED, Reach.GM)]
_OUT_OF_THE_CAST = _(
    "You no longer have a character in this scene, so nothing was posted. Your text is still here to copy."
)

_UNMET = _(
    "%(speaker)s is still chosen from your last post, and would be new to %(names)s. "
    "Send it again to introduce them, or choose another speaker."
)


class PostForm(OddsForm):
    has_odds = True

    # A draft whose speaker is no longer on offer leaves the list with no choice, and the browser then asks for one.
    speaker = OneOf(label=_("Post as"), required=False, widget=forms.Select({"required": True}))
    kept_speaker = forms.CharField(widget=forms.HiddenInput, required=False)
    """The key of a hidden character whom the page chose, rather than the writer."""
    new_speaker = forms.CharField(label=_("Name of the new character"), max_length=80, required=False)
    body = StoryField(label=_("Your post"))
    notes = StoryField(label=_("Game notes"), help_text=_("Out of character, for the same readers."))
    reach = forms.ChoiceField(
        label=_("Recipients"), choices=REACHES, initial=Reach.EVERYONE, widget=forms.RadioSelect
    )
    recipients = ManyOf(label=_("Who reads it, besides the GM"), required=False)
    sources = forms.CharField(widget=forms.HiddenInput, max_length=1000, required=False)
    widened_to = forms.CharField(required=False)

    def __init__(self, access: Access, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.access = access
        allow_passages(self, access)
        # The dead can still be given a last word, but never by default.
        characters = sorted(queries.speakers(access), key=lambda one: one.is_dead)
        speakers: list[tuple[str, Any]] = named(characters)
        if access.reader.is_gm and not access.scene.out_of_character:
            speakers = [(DIRECTOR, _("Director")), *speakers, (NEWCOMER, _("Someone new…"))]
        self.speakers = speakers
        offer(self, "speaker", speakers)
        if len(speakers) > 1 and not self.is_bound and not self.initial.get("speaker"):
            self._keep(last_speaker(access, characters))
        answered = self._answered = [key for key in (self["sources"].value() or "").split() if key.isalnum()]
        self._sources = list(access.posts.filter(key__in=answered)) if answered else []
        guests = [guest] if (guest := guest_among(access, self._sources)) else []
        self.offered_recipients = named([*queries.recipients(access), *guests])
        offer(self, "recipients", self.offered_recipients)
        chosen = self["speaker"].value() or next((key for key, _name in speakers), None)
        speaker = self.spoken_by = next((one for one in characters if one.key == chosen), Voice.DIRECTOR)
        tools = sorted(COMPOSER_TOOLS, key=lambda tool: tool.order)
        self.tools = [tool(self, access, speaker, characters) for tool in tools]

    def _keep(self, speaker: Character | None) -> None:
        if speaker:
            self.initial.update(speaker=speaker.key, kept_speaker="" if speaker.listed else speaker.key)

    @property
    def _sent_tools(self) -> list[ComposerTool]:
        return [tool for tool in self.tools if tool.is_bound]

    @property
    def tabs(self) -> list[ToolTab]:
        return in_tabs(self.tools)

    @property
    def rows(self) -> list[ComposerTool]:
        return [tool for tool in self.tools if not tool.has_a_tab and (tool.is_offered or tool.is_begun)]

    @property
    def is_usable(self) -> bool:
        if self.access.is_shut_out:
            return False
        return self.access.is_present and (self.access.scene.out_of_character or bool(self.speakers))

    @property
    def is_unheard(self) -> bool:
        """Whether a post for everyone would reach only the GM who writes it."""
        scene = self.access.scene
        has_readers = scene.open_to_members or scene.open_to_spectators or self.offered_recipients
        return self.access.reader.is_gm and not has_readers

    @property
    def ticked(self) -> list[str]:
        """The names of the recipients."""
        keys = self["recipients"].value() or ()
        return [name for key, name in self.offered_recipients if key in keys]

    @cached_property
    def exposed(self) -> list[str]:
        """The names of those who would read the post as it was sent, and could not read what it answers or quotes."""
        data = getattr(self, "cleaned_data", {})
        if not (data.get("sources") and data.get("reach")):
            return []
        reach, recipients = Reach(data["reach"]), data.get("recipients", ())
        sources: list[Post | Passage] = [*self._sources, *quotable(self.access, self._answered)]
        return newly_exposed(self.access.reader, sources, self.access.scene, reach, recipients)

    @property
    def consent(self) -> str:
        return consent_to(self.exposed)

    def odds(self) -> Odds:
        return {
            thing: numbers for tool in self.tools if tool.is_loaded for thing, numbers in tool.odds().items()
        }

    def clean(self) -> dict[str, Any]:
        for tool in self._sent_tools:
            tool.check()
        data = self.cleaned_data
        if self.has_error("speaker") and not self.speakers and not self.access.scene.out_of_character:
            del self.errors["speaker"]
            self.add_error(None, _OUT_OF_THE_CAST)
        if data.get("speaker") == NEWCOMER and not data.get("new_speaker"):
            self.add_error("new_speaker", _("Give the new character a name."))
        if data.get("reach") == Reach.NAMED and "recipients" in data and not data["recipients"]:
            self.add_error("recipients", _("Tick who should read it, or send it to the GM alone."))
        # Guessing here could publish a secret.
        if data.get("reach") in (Reach.EVERYONE, Reach.GM) and data.get("recipients"):
            self.add_error(
                "reach", _("You ticked some characters. Choose “Only some characters”, or untick them.")
            )
        self._check_kept_speaker()
        return data

    def _check_kept_speaker(self) -> None:
        """Ask before a hidden character is given away. The form comes back without `kept_speaker`, so it asks once."""
        data, speaker = self.cleaned_data, self.spoken_by
        if not (
            isinstance(speaker, Character) and data.get("kept_speaker") == speaker.key and "reach" in data
        ):
            return
        if names := strangers_to(self.access, speaker, Reach(data["reach"]), data.get("recipients", [])):
            self.add_error("speaker", _UNMET % {"speaker": speaker.name, "names": listed(names)})

    def new_post(self) -> NewPost:
        data = self.cleaned_data
        return NewPost(
            words=Words(data["body"], data["notes"]),
            speaker="" if data["speaker"] in (DIRECTOR, NEWCOMER) else data["speaker"],
            new_speaker=data["new_speaker"] if data["speaker"] == NEWCOMER else "",
            reach=Reach(data["reach"]),
            recipients=data["recipients"],
            sources=data["sources"].split(),
            widened_to=data["widened_to"],
            additions=[one for tool in self._sent_tools for one in tool.additions()],
        )
