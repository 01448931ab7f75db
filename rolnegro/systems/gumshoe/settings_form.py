"""The options of group fights, on the form of a campaign's settings."""

from django import forms
from django.utils.translation import gettext_lazy as _

from combat.fight.state import Order
from rolnegro.campaign_setup.system_parts import SettingsPart
from rolnegro.systems.gumshoe.system import SETTINGS
from rolnegro.systems.gumshoe.terms import ORDERS


class GumshoeOptionsForm(forms.Form):
    order = forms.TypedChoiceField(
        label=_("Order of action"),
        choices=ORDERS.items(),
        coerce=Order,
        widget=forms.RadioSelect,
        help_text=_("Who narrates first. It changes no odds, and you can choose another for any one fight."),
    )
    strict_order = forms.BooleanField(
        label=_("Keep strictly to the order"),
        required=False,
        help_text=_(
            "Nobody rolls before their turn. Without this, no fight waits for a slow player to roll."
        ),
    )
    toll_after_failure = forms.BooleanField(
        label=_("Charge the Toll after a failure too"),
        required=False,
        help_text=_("Whoever fails takes a card and also pays. Without this, only those who succeed pay."),
    )
    injury_limit = forms.IntegerField(
        label=_("Injuries that kill"),
        min_value=1,
        max_value=9,
        help_text=_("A character dies on holding this many. 3 is the usual game, and 4 a forgiving one."),
    )
    shock_limit = forms.IntegerField(
        label=_("Shocks that take a character out of play"),
        min_value=1,
        max_value=9,
        help_text=_("They are counted apart from Injuries."),
    )
    point_budget = forms.IntegerField(
        label=_("Point budget"),
        required=False,
        min_value=1,
        max_value=999,
        help_text=_(
            "The most that the ratings of a player’s new character can add up to. Empty means no limit."
        ),
    )


OPTIONS = SettingsPart(SETTINGS, GumshoeOptionsForm, "systems/gumshoe/settings_fields.html")
