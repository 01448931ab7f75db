"""The forms for signing in and up, for passwords and for preferences."""

from typing import Any

from allauth.account import forms as allauth
from django import forms
from django.utils.translation import gettext_lazy as _

from rolnegro.accounts import queries
from rolnegro.accounts.models import User, languages
from rolnegro.accounts.time_zones import zone_choices
from rolnegro.common.forms.choices import LongSelect

PASSWORD_HELP = _("At least 8 characters. Not only digits, not a common password and not like your username.")


class PlainFields:
    """allauth's fields, without placeholders that repeat their labels or a list of password rules."""

    fields: dict[str, forms.Field]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for field in self.fields.values():
            field.widget.attrs.pop("placeholder", None)
        for name in self.fields.keys() & {"login", "username"}:
            self.fields[name].widget.attrs.update(autocapitalize="none", spellcheck="false")
        if "password1" in self.fields:
            self.fields["password1"].help_text = PASSWORD_HELP


class SignInForm(PlainFields, allauth.LoginForm):
    def clean_login(self) -> str:
        typed = super().clean_login()
        account = queries.account_named(typed)
        return account.username if account else typed


class SignUpForm(PlainFields, allauth.SignupForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["username"].help_text = _(
            "Your group will see it. One word, without spaces. Your characters get names of their own."
        )


class ChangePasswordForm(PlainFields, allauth.ChangePasswordForm):
    pass


class NewPasswordForm(PlainFields, allauth.SetPasswordForm):
    pass


def _language_choices() -> list[tuple[str, str]]:
    return [("", str(_("The same as my browser"))), *languages()]


def _zone_choices() -> list[tuple[str, str]]:
    return [("", str(_("The same as my browser"))), *zone_choices()]


class PreferencesForm(forms.ModelForm[User]):
    language = forms.ChoiceField(label=_("Language"), choices=_language_choices, required=False)
    time_zone = forms.ChoiceField(
        label=_("Time zone"), choices=_zone_choices, widget=LongSelect, required=False
    )

    class Meta:
        model = User
        fields = ("language", "time_zone")
