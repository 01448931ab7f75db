"""The GM's forms that change one combatant."""

from django import forms
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from rolnegro.common.forms.choices import ManyOf, OneOf, offer
from rolnegro.encounters.forms import UnlistedDirection
from rolnegro.systems.free.rules.turns import commands
from rolnegro.systems.free.rules.turns.state import Condition, Side
from rolnegro.systems.free.rules.turns.view import Row
from rolnegro.systems.free.turns.entrants import ACTS_NOW, LONGEST_NAME, OR_IN_THEIR_PLACE, NotationField
from rolnegro.systems.free.turns.wording import SIDES

MOST_TURNS = 99


class _AboutOne(UnlistedDirection):
    """The link beside a combatant says who it is about. If they have left since, the rules say so."""

    heading: StrOrPromise

    def prepare(self) -> None:
        row = self.encounter_view.view.row(self.about)
        self.title = f"{self.heading}: {row.name}" if row else self.heading
        if row:
            self.prepare_for(row)

    def prepare_for(self, row: Row) -> None:
        """Fill in what depends on the combatant."""


class ConditionsForm(_AboutOne):
    heading, verb = _("Conditions"), _("Save")
    condition = forms.CharField(label=_("New condition"), max_length=LONGEST_NAME, required=False)
    turns = forms.IntegerField(
        label=_("How many of their turns it lasts"),
        help_text=_("A turn that is under way counts. With no number, it lasts until you end it."),
        min_value=1,
        max_value=MOST_TURNS,
        required=False,
    )
    ended = ManyOf(label=_("End these"), required=False)

    def prepare_for(self, row: Row) -> None:
        offer(self, "ended", [(held.name, held.name) for held in row.conditions])
        if not row.conditions:
            del self.fields["ended"]

    def clean(self) -> None:
        if self.cleaned_data.get("turns") and self.cleaned_data.get("condition") == "":
            self.add_error("condition", _("Name the condition."))

    def command(self) -> commands.SetConditions:
        data = self.cleaned_data
        added = Condition(data["condition"], data["turns"]) if data["condition"] else None
        return commands.SetConditions(self.about, added, tuple(data.get("ended", ())))


class ReorderForm(_AboutOne):
    heading, verb = _("Place in the list"), _("Save")
    initiative = NotationField(
        label=_("New initiative"), help_text=_("A number, or dice. By sides, it is that of the whole side.")
    )
    side = OneOf(label=_("Side"), choices=list(SIDES.items()), widget=forms.RadioSelect({"class": "flow"}))

    def prepare_for(self, row: Row) -> None:
        self.initial["side"] = row.side

    def command(self) -> commands.Reorder:
        return commands.Reorder(self.about, Side(self.cleaned_data["side"]), self.cleaned_data["initiative"])


class HideForm(_AboutOne):
    heading = verb = _("Hide from the players")
    intro = _(
        "The players are told that they are out of the encounter. They have no turn until you reveal them."
    )

    def command(self) -> commands.Hide:
        return commands.Hide(self.about)


class RevealForm(_AboutOne):
    heading = verb = _("Reveal to the players")
    intro = _("The players learn their name and their conditions, and see their token if the map has one.")
    acts_now = forms.BooleanField(label=ACTS_NOW, help_text=OR_IN_THEIR_PLACE, required=False)

    def command(self) -> commands.Reveal:
        return commands.Reveal(self.about, self.cleaned_data["acts_now"])


class LeaveForm(_AboutOne):
    heading = verb = _("Take out of the list")
    intro = _("Their conditions end. If nobody is left in sight, so does the encounter.")

    def command(self) -> commands.Leave:
        return commands.Leave(self.about)
