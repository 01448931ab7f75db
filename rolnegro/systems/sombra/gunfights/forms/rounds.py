"""Resolving a round of a gunfight, and ruling on one that is held."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from rolnegro.common.forms.choices import OneOf
from rolnegro.common.forms.odds import Odds, OddsForm
from rolnegro.common.forms.stories import StoryField, for_editing
from rolnegro.encounters.reader_view import EncounterView
from rolnegro.scenes.passages.forms import allow_passages
from rolnegro.scenes.posts.posting import Words
from rolnegro.systems.sombra.gunfights import death_risks
from sombra.gunfight import commands as c
from sombra.gunfight.events import Reckoned
from sombra.gunfight.state import Rulings
from sombra.gunfight.view import GunfightView

ROUND_CHANGED = _("The round has changed since you reviewed it. Read it again before you publish it.")


class ResolveForm(OddsForm):
    """Resolves a round. A held round also has a field for each wound that can be hidden, and each fumble."""

    round = forms.IntegerField(widget=forms.HiddenInput)
    reviewed = forms.BooleanField(required=False, widget=forms.HiddenInput)
    choice = OneOf(choices=[("hold", ""), ("keep_going", "")], required=False, widget=forms.HiddenInput)
    body = StoryField(label=_("Your narration"), help_text=_("Optional. It heads the account of the round."))

    def __init__(self, encounter_view: EncounterView, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        fight: GunfightView = encounter_view.view
        self.encounter_view, self.initial["round"] = encounter_view, fight.round
        self.fields["body"].initial = lambda: for_editing(encounter_view.undone_narration)
        allow_passages(self, encounter_view.access)
        self._rulings = fight.held.rulings if fight.held else Rulings()
        account, fumbles = (fight.held.account, fight.held.fumbles) if fight.held else ((), ())
        self._hits = [
            one for one in account if isinstance(one, Reckoned) and one.can_be_hidden and one.damage
        ]
        self._fumbles = fumbles
        if fight.held:
            self.changed = ROUND_CHANGED
        for hit in self._hits:
            label = _("Points hidden from %(name)s, of %(damage)d") % {"name": hit.name, "damage": hit.damage}
            self.fields[_name("hide", hit.key)] = forms.IntegerField(
                label=label,
                min_value=0,
                max_value=hit.damage,
                initial=self._rulings.hidden.get(hit.key, hit.hidden),
                required=False,
            )
        for fumble in fumbles:
            label = _("The broken gun hurts %(name)s (%(weapon)s)") % {
                "name": fumble.name,
                "weapon": fumble.weapon,
            }
            hurts = fumble.key in self._rulings.backfires
            self.fields[_name("hurt", fumble.key)] = forms.BooleanField(
                label=label, initial=hurts, required=False
            )

    def odds(self) -> Odds:
        held = self.encounter_view.view.held
        return {"account": held.account} if held else {}

    def warn(self) -> list[str]:
        return death_risks.round_warnings(self.encounter_view)

    @property
    def ruling_fields(self) -> list[forms.BoundField]:
        return [field for field in self if field.name.startswith(("hide-", "hurt-"))]

    def command(self) -> c.Resolve:
        """A wound that the form did not ask about keeps its earlier ruling, or the campaign's default."""
        data = self.cleaned_data
        asked = {hit.key: data[_name("hide", hit.key)] for hit in self._hits}
        hidden = {
            **self._rulings.hidden,
            **{key: points for key, points in asked.items() if points is not None},
        }
        backfires = tuple(fumble.key for fumble in self._fumbles if data[_name("hurt", fumble.key)])
        return c.Resolve(data["round"], data["choice"] == "hold", Rulings(hidden, backfires))

    def words(self) -> Words:
        return Words(self.cleaned_data["body"])


def _name(prefix: str, key: str) -> str:
    return "-".join([prefix, *key.split()])
