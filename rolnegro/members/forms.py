"""The pitch, applying for a seat, changing a member's role, and removing them."""

from django import forms
from django.utils.translation import gettext_lazy as _

from rolnegro.campaigns.models import Admission, Role
from rolnegro.common.forms.fields import ProseField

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


class PitchForm(forms.Form):
    synopsis = ProseField(label=_("Synopsis"), limit=5_000, rows=6)
    content_warnings = ProseField(
        label=_("Content warnings"),
        limit=1_000,
        rows=2,
        help_text=_("Optional. What someone may want to know of before joining, such as torture or drugs."),
    )
    most_players = forms.IntegerField(
        label=_("Number of players"),
        min_value=1,
        max_value=99,
        required=False,
        widget=forms.NumberInput({"class": "short", "inputmode": "numeric"}),
        help_text=_("Count those who already play. No link seats any more. Leave it empty for no limit."),
    )
    admission = forms.TypedChoiceField(
        label=_("The link"), choices=Admission.choices, coerce=Admission, widget=forms.RadioSelect
    )


class ApplicationForm(forms.Form):
    message = ProseField(
        label=_("Message for the GM"),
        limit=2_000,
        help_text=_("Optional. Who you are, whom you would like to play, and how often you can post."),
    )


class AnswerForm(forms.Form):
    """The GM's answer to an application."""

    reply = ProseField(label=_("Note for the applicant"), limit=2_000, rows=3, help_text=_("Optional."))

    @property
    def accepts(self) -> bool:
        return "accept" in self.data
