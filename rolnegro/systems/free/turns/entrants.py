"""The forms that bring combatants into a turn list, at its start and later."""

from collections.abc import Collection
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from rolnegro.campaigns.write_path import Submission
from rolnegro.characters.namesakes import named
from rolnegro.common.forms.choices import ManyOf, OneOf, offer
from rolnegro.common.forms.stories import StoryField
from rolnegro.common.keys import new_key
from rolnegro.dice.limits import MAX_LENGTH
from rolnegro.encounters import history
from rolnegro.encounters.forms import Direction
from rolnegro.encounters.models import Encounter
from rolnegro.free_rolls.forms import VERBATIM
from rolnegro.scenes.access import Access
from rolnegro.scenes.posts.posting import Words
from rolnegro.systems.free.rules.turns.commands import Entrant, Join
from rolnegro.systems.free.rules.turns.state import Combatant, Side
from rolnegro.systems.free.system import template_of
from rolnegro.systems.free.turns import actions
from rolnegro.systems.free.turns.kind import TurnsKind
from rolnegro.systems.free.turns.wording import SIDES

LONGEST_NAME = 40


class NotationField(forms.CharField):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__(max_length=MAX_LENGTH, required=False, widget=forms.TextInput(VERBATIM), **kwargs)


class ExtrasField(forms.CharField):
    """A name on each line, and perhaps a colon and an initiative. It cleans to pairs of the two."""

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(max_length=5000, required=False, widget=forms.Textarea({"rows": 2}), **kwargs)

    def clean(self, value: Any) -> list[tuple[str, str]]:
        lines = [line.partition(":") for line in super().clean(value).splitlines() if line.strip()]
        extras = [(" ".join(name.split()), initiative.strip()) for name, _colon, initiative in lines]
        if not all(0 < len(name) <= LONGEST_NAME for name, _initiative in extras):
            message = _("Start each line with a name of at most %(limit)d characters.")
            raise forms.ValidationError(message, params={"limit": LONGEST_NAME})
        return extras


class EntrantsForm(forms.Form):
    """Players' characters are of the group, and the GM's combatants are of the `side` chosen."""

    who = ManyOf(label=_("Characters"), required=False)
    extras = ExtrasField(
        label=_("Extras, with no sheet"),
        help_text=_("One on each line. For an initiative of their own, add a colon: “Guard dog: 1d20 + 2”."),
    )
    hidden_who = ManyOf(label=_("Hidden characters"), required=False)
    hidden_extras = ExtrasField(label=_("Hidden extras"))
    side = OneOf(
        label=_("Side of the GM’s combatants"),
        choices=list(SIDES.items()),
        initial=Side.OPPOSITION,
        widget=forms.RadioSelect({"class": "flow"}),
    )

    def offer_characters(self, access: Access, present: Collection[str] = ()) -> None:
        self.characters = [one for one in actions.candidates(access) if one.key not in present]
        names = named(self.characters)
        the_gms = {one.key for one in self.characters if one.player_id is None}
        offer(self, "who", names)
        offer(self, "hidden_who", [(key, name) for key, name in names if key in the_gms])
        self.fields.update({f"initiative_{key}": NotationField(label=name) for key, name in names})

    @property
    def initiatives(self) -> list[forms.BoundField]:
        return [self[f"initiative_{one.key}"] for one in self.characters]

    @property
    def has_initiatives(self) -> bool:
        return any(field.value() for field in self.initiatives)

    def clean(self) -> None:
        if not self.errors and not self.entrants():
            self.add_error(None, _("Tick a character, or name an extra."))

    def entrants(self) -> tuple[Entrant, ...]:
        """A character who is ticked both ways is hidden."""
        data, side = self.cleaned_data, Side(self.cleaned_data["side"])
        characters = [
            Entrant(
                Combatant(
                    one.key,
                    one.name,
                    Side.GROUP if one.player_id else side,
                    is_the_gms=one.player_id is None,
                    hidden=one.key in data["hidden_who"],
                ),
                data[f"initiative_{one.key}"],
            )
            for one in self.characters
            if one.key in (*data["who"], *data["hidden_who"])
        ]
        extras = [
            Entrant(
                Combatant(new_key(), name, side, is_extra=True, is_the_gms=True, hidden=hidden), initiative
            )
            for hidden, field in ((False, "extras"), (True, "hidden_extras"))
            for name, initiative in data[field]
        ]
        return (*characters, *extras)


class StartForm(EntrantsForm):
    title = forms.CharField(label=_("Title"), max_length=120, initial=_("Encounter"))
    order = OneOf(
        label=_("Turns go"),
        choices=[("each", _("One by one")), ("sides", _("By sides: a whole side writes at once"))],
        initial="each",
        widget=forms.RadioSelect,
    )
    notation = NotationField(
        label=_("Initiative"),
        help_text=_(
            "Dice, a value from the sheet, or both. The highest goes first. With none, the group does."
        ),
    )
    body = StoryField(label=_("What is happening"), help_text=_("Optional."), rows=3)

    def __init__(self, access: Access, data: QueryDict | None) -> None:
        """It starts with the players ticked, and the order and initiative of the campaign's last turn list."""
        super().__init__(data)
        self.access = access
        self.offer_characters(access)
        self.initial["who"] = [one.key for one in self.characters if one.player_id]
        earlier = Encounter.objects.filter(scene__campaign=access.reader.campaign, kind=TurnsKind.code)
        if last := earlier.order_by("pk").last():
            turns = history.present_state(last).following(template_of(access.reader.campaign))
            self.initial.update(order="sides" if turns.by_sides else "each", notation=turns.notation)

    def send(self, submission: Submission) -> str:
        data = self.cleaned_data
        return actions.start_turns(
            submission,
            self.access.scene.key,
            data["title"],
            self.entrants(),
            Words(data["body"]),
            by_sides=data["order"] == "sides",
            notation=data["notation"],
        )


ACTS_NOW = _("They act now, ahead of whoever is due")
OR_IN_THEIR_PLACE = _("Otherwise they wait for their place, in this round or the next.")


class JoinForm(EntrantsForm, Direction):
    title, verb = _("Add to the list"), _("Add them")
    page = "systems/free/turns/join.html"
    acts_now = forms.BooleanField(label=ACTS_NOW, help_text=OR_IN_THEIR_PLACE, required=False)

    def prepare(self) -> None:
        self.offer_characters(self.encounter_view.access, self.encounter_view.known)

    def send(self, submission: Submission, confirmed: str) -> str:
        command = Join(self.entrants(), self.cleaned_data["acts_now"])
        return actions.join(submission, self.encounter_view.encounter.key, command)
