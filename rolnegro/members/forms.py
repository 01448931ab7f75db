"""Changing a member's role, and removing them."""

from django import forms
from django.utils.translation import gettext_lazy as _

from rolnegro.campaigns.models import Role

ROLES = {
    Role.PLAYER.value: _("Player: plays characters, and reads what they may read"),
    Role.SPECTATOR.value: _("Spectator: reads the scenes opened to spectators, and plays no character"),
    Role.GM.value: _("GM: reads every secret, and can change everything"),
}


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
