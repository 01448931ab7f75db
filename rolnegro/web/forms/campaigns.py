"""A campaign, its settings and its members."""

from django import forms
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from combat.abilities import AbilityClass
from rolnegro.campaigns.models import ORDERS, Role
from rolnegro.web.forms.fields import ProseField
from rolnegro.web.wording.abilities import CLASSES

ROLES = {
    Role.PLAYER.value: _("Player: plays characters, and reads what they may read"),
    Role.SPECTATOR.value: _("Spectator: reads the scenes opened to spectators, and plays no character"),
    Role.GM.value: _("GM: reads every secret, and can change everything"),
}


class CampaignForm(forms.Form):
    title = forms.CharField(label=_("Title"), max_length=120)
    synopsis = ProseField(
        label=_("Synopsis"),
        limit=5_000,
        help_text=_("Optional. What the story is about, and the pace of play."),
    )


class SettingsForm(CampaignForm):
    order = forms.ChoiceField(
        label=_("Order of action"),
        choices=ORDERS.items(),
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


class NewAbilityForm(forms.Form):
    name = forms.CharField(label=_("Name"), max_length=40)
    group = forms.TypedChoiceField(
        label=pgettext_lazy("ability", "Class"),
        choices=CLASSES.items(),
        coerce=AbilityClass,
        widget=forms.RadioSelect,
        help_text=_("Physical is for the body, Presence for nerve and instinct, and Focus for careful work."),
    )


class AbilityForm(NewAbilityForm):
    retired = forms.BooleanField(
        label=pgettext_lazy("ability", "Retired"),
        required=False,
        help_text=_("It disappears from sheets and tests. Its points are kept, in case you bring it back."),
    )


class RoleForm(forms.Form):
    role = forms.TypedChoiceField(
        label=_("Role"), choices=ROLES.items(), coerce=Role, widget=forms.RadioSelect
    )


class RemovalForm(forms.Form):
    revoke_links = forms.BooleanField(
        label=_("Revoke all the invitation links too"),
        required=False,
        initial=True,
        help_text=_("Today’s links will refuse their account either way, but would admit a new account."),
    )
