"""Starting a group fight."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from django import forms
from django.utils.functional import cached_property
from django.utils.translation import gettext_lazy as _

from combat.fight.state import Order
from combat.foes import Column
from combat.hands import held_effects
from combat.objectives import Objective, column_for
from combat.party_odds import Effort, Party
from combat.sheets import sum_of
from rolnegro.characters.living import living
from rolnegro.characters.namesakes import named
from rolnegro.common.forms.choices import ManyOf, OneOf, offer
from rolnegro.common.forms.stories import StoryField
from rolnegro.decks.models import Foe
from rolnegro.decks.queries import foes
from rolnegro.scenes.access import Access
from rolnegro.scenes.queries import speakers
from rolnegro.systems.gumshoe.ability_tests.asking import able_to_roll
from rolnegro.systems.gumshoe.fights.actions.starting import FightSetup
from rolnegro.systems.gumshoe.sheets.stored import sheet_of
from rolnegro.systems.gumshoe.system import gumshoe_rules
from rolnegro.systems.gumshoe.terms import OBJECTIVES, ORDERS


@dataclass(frozen=True)
class FoeOdds:
    """A party's chance against one foe: the `likeliest`, and for each column one for each effort."""

    likeliest: Fraction
    by_column: dict[Column, list[Fraction]]


class StartFightForm(forms.Form):
    foe = OneOf(label=_("Foe"), widget=forms.RadioSelect)
    foe_objective = OneOf(
        label=_("The foe's objective"), choices=OBJECTIVES.items(), initial=Objective.BEAT_UP
    )
    fighters = ManyOf(label=_("Who is there"), help_text=_("Leaving someone out costs the group nothing."))
    situations = ManyOf(
        label=_("Situations that hold here"),
        required=False,
        help_text=_("Some cards change a roll only in one of these."),
    )
    body = StoryField(label=_("Set the scene"), help_text=_("Optional."))
    agreed = OneOf(
        label=_("The group's objective"),
        choices=[("", _("Put it to the vote")), *OBJECTIVES.items()],
        required=False,
    )
    order = OneOf(label=_("Order of action"), choices=ORDERS.items())
    suggested_modifiers = forms.BooleanField(
        label=_("Apply the foe's suggested modifiers"),
        required=False,
        help_text=_("All of them count, and the players read them. You can add any one later instead."),
    )

    def __init__(self, access: Access, *args: Any) -> None:
        super().__init__(*args)
        self.characters = able_to_roll(access)
        played = [one for one in living(speakers(access)) if one.player_id]
        self.without_ratings = [one.name for one in played if not sheet_of(one).pools]
        self.foes = list(foes(access.reader.member).order_by("name"))
        offer(self, "foe", named(self.foes))
        offer(self, "fighters", named(self.characters))
        self.initial["fighters"] = [character.key for character in self.characters if character.player_id]
        sheets = [sheet_of(character) for character in self.characters]
        self.house = gumshoe_rules(access.reader.campaign).house
        self.named_situations = held_effects.fight_situations(sheets, self.house)
        offer(self, "situations", [(one, one) for one in self.named_situations])
        self.initial["order"] = gumshoe_rules(access.reader.campaign).order

    @cached_property
    def party(self) -> Party:
        """Those who are ticked now."""
        ticked = [sheet_of(one) for one in self.characters if one.key in self["fighters"].value()]
        return Party(ticked, self.house, tuple(self["situations"].value() or ()))

    @property
    def column(self) -> Column:
        """The column of the agreed objective, or else the one that most objectives use."""
        agreed = self["agreed"].value()
        return column_for(Objective(agreed)) if agreed in OBJECTIVES else Column.OTHER

    def odds_against(self, foe: Foe) -> FoeOdds:
        harder = sum_of(foe.suggested_modifiers) if self["suggested_modifiers"].value() else 0
        faced = {column: foe.threat.base(column) + harder for column in Column}
        return FoeOdds(
            self.party.chance(faced[self.column], Effort.HALF),
            {column: [self.party.chance(faced[column], effort) for effort in Effort] for column in Column},
        )

    def setup(self) -> FightSetup:
        data = self.cleaned_data
        return FightSetup(
            foe=data["foe"],
            foe_objective=Objective(data["foe_objective"]),
            fighters=data["fighters"],
            agreed=Objective(data["agreed"]) if data["agreed"] else None,
            order=Order(data["order"]),
            suggested_modifiers=data["suggested_modifiers"],
            situations=tuple(data["situations"]),
        )
